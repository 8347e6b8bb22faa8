import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { call, reload, screenText, serveWords } from './support/games.js';
import { boardWith, focused } from './support/input.js';
import { finishLesson, lessonCells } from './support/lesson.js';
import { cells, find, hears, part, PHONE, press, sees } from './support/player.js';

const world = useChromium();
const OFFER = 'New here?';

const eventsOn = (page) =>
  page.evaluate(() => window.events.map((each) => each.screen ?? each.type));
const boardText = async (page) =>
  (
    await Promise.all(
      (await lessonCells(page)).map((cell) => cell.evaluate((each) => each.textContent.trim())),
    )
  ).join();

test('Sóló’s lesson explains a wrong move, uses nothing up, and is offered once', async () => {
  const page = await world.open('<solo-game daily lexicon="en"></solo-game>', { viewport: PHONE });
  await press(page, OFFER);
  await hears(page, 'Swap the marked');
  const before = await boardText(page);
  const shown = await lessonCells(page);
  assert.equal(shown.length, 25);
  await shown[0].tap();
  await shown[20].tap();
  await sees(page, 'both letters would be stuck');
  await hears(page, 'both letters would be stuck');
  assert.equal(await boardText(page), before);

  await page.keyboard.press('End');
  assert.match(await focused(page), /row 5, column 5/);
  await finishLesson(page, async () => {
    await sees(page, 'made no word, so it is stuck');
    assert.equal((await lessonCells(page, '[aria-label$=stuck]')).length, 1);
  });
  await part(page, 'start');
  assert.deepEqual(await eventsOn(page), ['solo-ready', 'tutorial']);
  assert.deepEqual(await call(page, 'history'), []);

  await reload(page);
  await part(page, 'start');
  assert.doesNotMatch(await screenText(page), /New here|Practice/);
  await press(page, 'Instructions');
  await press(page, 'Learn by playing');
  await sees(page, 'Step 1 of 4');
  await press(page, 'Skip');
  await sees(page, 'Diagonals don’t count');
});

test('the lesson of tiles can be typed, and the instructions lead to the two-letter words', async () => {
  const page = await world.open('<solo-game game="tiles"></solo-game>');
  await press(page, OFFER);
  const rack = () => page.$$eval('>>> [part~=tile]', (all) => all.map((each) => each.ariaLabel[0]));
  await sees(page, 'Step 1 of 3');
  const first = (await rack()).join('');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type(`${first}\n`);
  await sees(page, 'That is allowed too');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  for (const step of [1, 2, 3]) {
    await sees(page, `Step ${step} of 3`);
    await page.keyboard.type(`${(await rack()).join('')}\n`);
  }
  await hears(page, 'the cross-word');
  assert.match(await focused(page), /I’m ready/);
  await page.keyboard.press('Enter');
  await press(page, 'Instructions');
  await press(page, 'Two-letter words');
  await find(page, 'div', ' AT ');
});

test('a dictionary too small for a lesson says so', async () => {
  const { url } = await serveWords(world, ['elephant'], 'en');
  const page = await world.open(`<solo-game lexicon="${url}"></solo-game>`);
  await press(page, OFFER);
  await sees(page, 'too few short words');
  await press(page, 'Back');
  await part(page, 'start');
});

test('the first stuck letters of a game are explained within the status bar', async () => {
  const page = await world.open(`<solo-game letters="${boardWith({})}"></solo-game>`, {
    viewport: PHONE,
  });
  await (await part(page, 'start')).click();
  await cells(page);
  await call(page, 'play', { from: 0, to: 99 });
  await hears(page, 'are stuck, and can’t be used again');
  const shown = await sees(page, 'are stuck, and can’t be used again');
  const fits = await shown.evaluate((p) => p.offsetHeight <= p.closest('.bar').offsetHeight);
  assert.ok(fits);
  await call(page, 'play', { from: 1, to: 98 });
  await sees(page, 'No word +0');
  assert.doesNotMatch(await screenText(page), /are stuck/);
});
