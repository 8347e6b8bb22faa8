// Tiles under a hurried finger and hurried keys.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { call, reload } from './support/games.js';
import { centreOf, focused } from './support/input.js';
import {
  cells,
  find,
  heard,
  PHONE,
  press,
  sees,
  snapshot,
  waitForEvents,
} from './support/player.js';

const world = useChromium();
const cellAt = (name) => (name.slice(1) - 1) * 15 + name.charCodeAt(0) - 65;
const square = (page, label) => find(page, '[part~=cell]', label);
const tile = (page, name) => find(page, '[part~=tile]', name === '?' ? 'blank' : `${name}, `);
const labels = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) => all.map(({ ariaLabel }) => ariaLabel));
const laid = async (page) =>
  (await labels(page, '.pending')).map((label) => label[0] + /[A-O]\d+/.exec(label)).join(' ');
const twoFrames = (page) =>
  page.evaluate(
    () => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))),
  );

/** STORM lies from H8, and the rack has A, C, K and a blank. */
async function afterStorm(options, wrap = (tag) => tag) {
  const page = await world.open(wrap('<solo-game game="tiles" seed="s40"></solo-game>'), options);
  await call(page, 'start');
  const { rack } = await snapshot(page);
  const placement = [...'STORM'].map((letter, index) => ({
    cell: cellAt('H8') + index,
    letter: rack.includes(letter) ? letter : letter.toLowerCase(),
  }));
  assert.equal((await call(page, 'play', { placement })).refused, undefined);
  const board = await cells(page);
  return { page, at: (name) => board[cellAt(name)] };
}

test('typing passes over what is there, and overwrites nothing', async () => {
  const { page, at } = await afterStorm();
  for (const typed of ['cob', 'cb']) {
    await at('J7').focus();
    if (typed === 'cob') await page.keyboard.press('Space');
    await page.keyboard.type(typed);
    await sees(page, 'COB +');
    assert.equal(await laid(page), 'CJ7 BJ9');
    await page.keyboard.press('Escape');
  }
  await (await tile(page, 'C')).click();
  await at('A14').click();
  await page.keyboard.type('bz');
  await sees(page, 'no more room');
  assert.equal(await laid(page), 'CA14 BA15');
});

test('a blank that typing spends is shown as spent, and no notice hides a refusal', async () => {
  const { page, at } = await afterStorm();
  await at('A1').focus();
  await page.keyboard.type('z');
  await sees(page, 'Blank played as Z');
  await page.keyboard.type('q');
  await sees(page, 'isn’t on the rack');
  await page.keyboard.press('Enter');
  await find(page, 'p.bad', 'The word must join one on the board.');
  await (
    await page.createCDPSession()
  ).send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'ж' });
  await sees(page, 'Ж isn’t in this game’s alphabet.');
});

test('the keys still work after a click on a button or a drag, and only one button is Cancel', async () => {
  const { page, at } = await afterStorm();
  await at('I6').focus();
  await press(page, 'Shuffle');
  await page.keyboard.type('c');
  assert.equal(await laid(page), 'CI6');
  await page.mouse.move(...(await centreOf(await tile(page, 'A'))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(at('I7'))), { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('Enter');
  await waitForEvents(page, 'solo-score', 2);
  assert.equal((await heard(page, 'solo-score'))[1].words[0].text, 'CAT');

  await (await page.$$('>>> [part~=tile]'))[3].focus();
  const name = await focused(page);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Tab');
  assert.equal(await focused(page), name);

  await call(page, 'finish');
  await call(page, 'start');
  await press(page, 'Exchange');
  await find(page, 'button', 'Keep all');
  const names = await page.$$eval('>>> button', (all) => all.map(({ innerText }) => innerText));
  assert.equal(names.filter((each) => each === 'Cancel').length, 1);
});

test('a reload keeps the rack’s order and the tiles that are laid', async () => {
  const { page, at } = await afterStorm();
  await press(page, 'Shuffle');
  await at('J7').focus();
  await page.keyboard.type('c');
  const rack = await labels(page, '[part~=tile]');
  // This takes its turn after the write.
  await call(page, 'history');
  await reload(page);
  await square(page, 'C, 3 points, J7');
  assert.deepEqual(await labels(page, '[part~=tile]'), rack);
  await sees(page, 'CO');
});

test('a finger: a slipping tap picks, a tile lands where it is seen, and the zoom stays', async () => {
  const { page, at } = await afterStorm({ viewport: PHONE });
  const { touchscreen } = page;
  const [x, y] = await centreOf(await tile(page, 'C'));
  await touchscreen.touchStart(x, y);
  await touchscreen.touchMove(x + 8, y);
  await touchscreen.touchEnd();
  await twoFrames(page);
  await find(page, '[part~=tile][aria-pressed=true]', 'C, ');

  const target = await centreOf(at('E11'));
  await touchscreen.touchStart(...(await centreOf(await tile(page, 'K'))));
  await touchscreen.touchMove(...target);
  const seen = await centreOf(await find(page, '.ghost', 'K'));
  await touchscreen.touchEnd();
  assert.ok(Math.hypot(seen[0] - target[0], seen[1] - target[1]) < 2, `${seen} and ${target}`);
  await square(page, 'K, 5 points, E11');

  const place = async () => {
    await twoFrames(page);
    return (await find(page, '.zoomed', '')).evaluate((each) => [each.scrollLeft, each.scrollTop]);
  };
  await (await find(page, '.zoomed', '')).evaluate((each) => each.scrollTo(200, 30));
  const before = await place();
  await press(page, 'Bag');
  await sees(page, 'Unseen tiles');
  await page.keyboard.press('Escape');
  assert.deepEqual(await place(), before);
});

test('a greyed Exchange says why', async () => {
  const { page } = await afterStorm();
  for (let made = 0; made < 3; made++) {
    await call(page, 'play', { exchange: (await snapshot(page)).rack });
  }
  await (await find(page, 'button[aria-disabled=true]', 'Exchange')).click();
  await sees(page, 'You have used all three exchanges.');
});

test('in a Swiper slide, dragging a letter leaves the slide where it is', async () => {
  const read = (name) =>
    readFileSync(new URL(`../../node_modules/swiper/${name}`, import.meta.url));
  const page = await world.open(
    `<style>${read('swiper-bundle.min.css')}</style>
    <div class="swiper"><div class="swiper-wrapper">
      <div class="swiper-slide"><solo-game seed="slide"></solo-game></div><div class="swiper-slide"></div>
    </div></div>
    <script>${read('swiper-bundle.min.js')}</script><script>window.slides = new Swiper('.swiper')</script>`,
  );
  await call(page, 'start');
  const board = await cells(page);
  await page.mouse.move(...(await centreOf(board[59])));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(board[50])), { steps: 6 });
  assert.equal(await page.evaluate(() => Math.abs(window.slides.translate)), 0);
  await page.mouse.up();
  await waitForEvents(page, 'solo-score');
  await call(page, 'finish');
  assert.deepEqual((await call(page, 'history'))[0].moves[0].move, { from: 59, to: 50 });
});
