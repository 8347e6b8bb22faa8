// The desk, as an editor with no Node uses it.
import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import axe from 'axe-core';
import { test, world } from './support/harness.js';
import { eventually } from './support/eventually.js';
import { call, playGame } from './support/games.js';
import { heldAt } from './support/held-clock.js';
import { engine, find, lexicons, press, sees, snapshot } from './support/player.js';

const TODAY = '2027-03-17';
const prepare = heldAt(`${TODAY}T12:00Z`);

const openDesk = (query) =>
  world.visit(`${world.site.assets.url}/desk.html?lexicon=en&${query}`, { prepare, ready: false });
const serve = (text) =>
  world.site.assets.routes.set('/specials.json', (_, response) => response.end(text));
const textOf = async (page, selector, text) =>
  (await find(page, selector, text)).evaluate((element) =>
    element.textContent.replace(/\s+/g, ' '),
  );

/** The letters of the chosen day's first board. */
const boardOn = (page) =>
  page.$eval('figure [font-weight="700"]', ({ textContent }) => textContent.replace(/\s/g, ''));

/** Presses a button, and gives the file that it downloads. */
async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function compose(page, words) {
  await (await find(page, '[name=words]', '')).click({ clickCount: 3 });
  await page.keyboard.type(`${words}\n`);
}

test('it shows two weeks with the readers’ boards, par and any coarse word', async () => {
  const page = await openDesk('');
  // The shared daily of this date is known to spell one.
  const card = await textOf(page, '.card:has([datetime="2027-03-17"])', 'Coarse: ');
  const dates = await page.$$eval('.card time', (all) => all.map(({ dateTime }) => dateTime));
  assert.deepEqual([dates.length, dates[0], dates.at(-1)], [14, TODAY, '2027-03-30']);
  assert.equal(await boardOn(page), engine.solo.deal(engine.dailySeed(TODAY), lexicons.en));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ exclude: 'svg' }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );

  await page.type('[name=series]', 'Herald\n');
  const board = engine.solo.deal(engine.dailySeed(TODAY, 'herald'), lexicons.en);
  await eventually(async () => (await boardOn(page)) === board);
  assert.equal(new URL(page.url()).searchParams.get('series'), 'Herald');
  await page.close();

  const reader = await world.open('<solo-game daily lexicon="en"></solo-game>', { prepare });
  assert.match(card, new RegExp(`Par ${(await playGame(reader, 1, lexicons.en)).par} `));
});

test('it composes a special, plays it, and saves it among the other dates', async () => {
  serve('{ "2027-12-24": { "letters": "unfinished", "note": "Ask Þóra" }, }');
  const page = await openDesk('series=herald');
  await sees(page, 'specials.json has 1 special.');
  await compose(page, 'snow zzzq');
  await sees(page, '"ZZZQ" is not in the dictionary.');
  await compose(page, 'snow, frost');
  await sees(page, 'Unsaved changes: 17 Mar 2027');
  await find(page, '.card.special', '');
  await page.type('[name=title]', '<i>Winter');
  await find(page, '.themed', 'FROST');
  assert.equal(await asksBeforeLeaving(page), true);

  const letters = await boardOn(page);
  await press(page, 'Play');
  await sees(page, '17 March 2027 · <i>Winter');
  await call(page, 'start');
  assert.equal((await snapshot(page)).board, letters);
  await page.click('dialog form button');

  const drawing = await download(page, 'Download SVG');
  assert.equal(drawing.name, 'solo-2027-03-17.svg');
  assert.match(drawing.text, /^<svg [^]*&#60;i&#62;Winter[^]*>FROST<\/tspan>/);

  // A colleague adds a date meanwhile.
  const others = { '2027-12-24': { letters: 'unfinished', note: 'Ask Þóra' }, '2027-12-31': {} };
  serve(JSON.stringify(others));
  const { name, text } = await download(page, 'Save file');
  assert.deepEqual(
    [name, JSON.parse(text)],
    [
      'specials.json',
      { [TODAY]: { title: '<i>Winter', letters, words: ['SNOW', 'FROST'] }, ...others },
    ],
  );
  assert.equal(await asksBeforeLeaving(page), false);
});

test('it asks before saving over a file that it cannot read, and keeps changes when another is opened', async () => {
  serve('{\n"2027-12-24" {} }');
  const page = await openDesk('');
  await sees(page, 'line 2 of the file isn’t valid JSON');
  await compose(page, 'snow');
  await sees(page, 'Unsaved changes');
  const asked = new Promise((resolve) => page.once('dialog', resolve));
  const pressed = press(page, 'Save file');
  assert.match((await asked).message(), /its specials won’t be in the saved file/);
  await (await asked).dismiss();
  await pressed;
  assert.equal(await asksBeforeLeaving(page), true);

  const path = test.info().outputPath('mended.json');
  await writeFile(
    path,
    Buffer.from('\ufeff{"2027-03-18": {"letters": "abc"}, "2027-03-19": 1}', 'utf16le'),
  );
  await page.locator('[type=file]').setInputFiles(path);
  await (await find(page, '.chip', '18 Mar')).click();
  await sees(page, 'because a board has 100 letters, not 3.');
  await press(page, 'Remove');
  const { name, text } = await download(page, 'Save file');
  assert.deepEqual([name, Object.keys(JSON.parse(text))], ['mended.json', [TODAY, '2027-03-19']]);
});

test('tile solitaire has solutions, and no specials', async () => {
  const page = await openDesk('game=tiles');
  const caption = await textOf(page, 'figcaption', 'First rack');
  assert.equal(await page.$('[name=words], [name=specials]'), null);
  assert.equal((await download(page, 'Download SVG')).name, 'tiles-2027-03-17.svg');
  await press(page, 'Play');
  await call(page, 'start');
  assert.ok(caption.includes((await snapshot(page)).rack), caption);
});
