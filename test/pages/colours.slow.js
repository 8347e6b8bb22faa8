// What the eye gets: on light and dark pages, under Dark Reader, and on paper.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { boxesOf, boxOf } from './support/boxes.js';
import { useChromium } from './support/chromium.js';
import { eventually } from './support/eventually.js';
import { boardWith, focused } from './support/input.js';
import { contrastIn, luminance, middlePart, pixelsIn } from './support/pixels.js';
import { cells, engine, find, lexicons, playMoves, press } from './support/player.js';

const world = useChromium();
const DARK_READER = createRequire(import.meta.url).resolve('darkreader');
const LEGIBLE = 4.5;

const emulate = (scheme) => (page) =>
  page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: scheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
const schemes = (page) =>
  page.$$eval('>>> [part=frame]', (all) => all.map((each) => getComputedStyle(each).colorScheme));
const turns = (page, scheme) => eventually(async () => (await schemes(page))[0] === scheme);

async function openGame(attributes, { moves = [], ...options } = {}) {
  const html = `<solo-game ${attributes} time-limit="none" storage="none"></solo-game>`;
  const page = await world.open(html, { prepare: emulate('light'), ...options });
  await page.evaluate(async (swaps) => {
    await window.game.start();
    for (const [from, to] of swaps) await window.game.play({ from, to });
  }, moves);
  await cells(page);
  return page;
}

test('with no theme it is as the page behind it, whatever the system says', async () => {
  const behind = {
    '': 'light',
    'background:#111': 'dark',
    'background:oklch(0.25 0.05 250)': 'dark',
    'background:color(display-p3 1 0.95 0.9)': 'light',
    'background:#0001': 'light',
    'background:linear-gradient(navy,black);color:#bbb': 'dark',
    'color:lime': 'light',
  };
  const html = Object.keys(behind).map(
    (style) => `<div style="${style}"><p><solo-game></solo-game></p></div>`,
  );
  const page = await world.open(html.join(''), { prepare: emulate('dark') });
  assert.deepEqual(await schemes(page), Object.values(behind));
});

test('it switches with the page: by a class, a fade, a style sheet or the system', async () => {
  const style = `<style>.night { background: #111 } .fades { transition: background-color 0.1s }
    @media (prefers-color-scheme: dark) { main { background: #222 } }</style>`;
  const page = await world.open(`${style}<solo-game></solo-game>`, { prepare: emulate('light') });
  await page.evaluate(() => (document.body.className = 'night'));
  await turns(page, 'dark');
  await page.evaluate(() => (document.body.className = 'fades'));
  await turns(page, 'light');
  const sheet = await page.addStyleTag({ content: 'html { background: black; color: white }' });
  await turns(page, 'dark');
  await sheet.evaluate((each) => each.remove());
  await turns(page, 'light');
  await emulate('dark')(page);
  await turns(page, 'dark');
});

test("the accent's text is legible on the host's own background, in both schemes", async () => {
  const page = await world.open('<solo-game></solo-game>', { prepare: emulate('dark') });
  const score = await boxOf(page, '[part=score]');
  for (const theme of ['auto', 'light']) {
    for (const background of ['#fbe9d9', '#10243e', '#8a8a8a', '#c0392b']) {
      const style = `--solo-background:${background};--solo-accent:#0d5c63`;
      await page.evaluate((all) => void Object.assign(window.game, all), { theme, style });
      const contrast = await contrastIn(page, score);
      assert.ok(contrast >= LEGIBLE, `${contrast} on ${background} with ${theme}`);
    }
  }
});

for (const [game, theme] of [
  ['solo', 'light'],
  ['tiles', 'page'],
]) {
  test(`under Dark Reader ${game} has legible letters, and squares that show`, async () => {
    const page = await openGame(`game="${game}" seed="s40" theme="${theme}"`);
    await playMoves(page, 2);
    await page.addScriptTag({ path: DARK_READER });
    await page.evaluate(() => window.DarkReader.enable({}));
    await turns(page, 'dark');
    const { words } = await page.evaluate(() => window.events.at(-1));
    const boxes = await boxesOf(page, '[part~=cell]');
    assert.ok((await contrastIn(page, middlePart(boxes[words[0].cells[1]], 0.6))) >= LEGIBLE);
    const { x, y, width } = boxes.at(-2);
    const acrossEdge = await contrastIn(page, { x: x - 1, y: y + width / 2, width: 6, height: 1 });
    assert.ok(acrossEdge > 1.1, `${acrossEdge}`);
  });
}

test('ribbons are printed, though backgrounds are off', async () => {
  const letters = boardWith({ 0: 'O', 1: 'B', 2: 'R', 3: 'Ð' });
  const page = await openGame(`letters="${letters}"`, { moves: [[0, 1]] });
  await page.emulateMediaType('print');
  const adjust = await page.$eval(
    '>>> [part=ribbon]',
    (each) => getComputedStyle(each).printColorAdjust,
  );
  assert.equal(adjust, 'exact');
});

test('a word that later words cross on all its letters keeps its ribbon', async () => {
  // CAT across, and then CUB, ASK and TIP down from it.
  const rows = { 99: 'C', 1: 'A', 2: 'T', 10: 'U', 11: 'S', 12: 'I', 90: 'B', 92: 'K', 94: 'P' };
  const letters = Array.from({ length: 100 }, (_, cell) => rows[cell] ?? 'Q').join('');
  const moves = [
    [99, 0],
    [90, 20],
    [92, 21],
    [94, 22],
  ];
  const page = await openGame(`lexicon="en" letters="${letters}" style="--solo-accent:#0000ff"`, {
    moves,
  });
  assert.equal((await boxesOf(page, '[part=ribbon]')).length, 4);
  const { x, y, width } = await boxOf(page, '[part~=cell]');
  const along = await pixelsIn(page, {
    x: x + width / 2,
    y: y + width / 8,
    width: 2 * width,
    height: 1,
  });
  assert.deepEqual([...new Set(along.map(String))], ['0,0,255']);
});

test("a special's words have round ribbons, in play and on the result", async () => {
  const { letters, moves } = engine.solo.compose(['SNOW', 'FROST'], lexicons.en);
  const page = await world.open('<solo-game lexicon="en" daily="2026-01-05"></solo-game>');
  const roundRibbons = () =>
    page.$$eval('>>> [part=ribbon]', (all) =>
      all
        .filter(
          (each) => parseFloat(getComputedStyle(each).borderRadius) > each.offsetHeight * 0.45,
        )
        .map((each) => Math.round(each.offsetWidth / each.offsetHeight)),
    );
  await page.evaluate(
    async (special, swaps) => {
      window.game.specials = { '2026-01-05': special };
      await window.game.start();
      for (const swap of swaps) await window.game.play(swap);
    },
    { title: 'Winter', letters, words: ['SNOW'] },
    moves,
  );
  assert.ok((await boxesOf(page, '[part=ribbon]')).length >= 2);
  assert.deepEqual(await roundRibbons(), [4]);
  await page.evaluate(() => window.game.finish());
  await find(page, '[role=img]', 'Board');
  assert.deepEqual(await roundRibbons(), [4]);
});

test('a hint shows its points at 320 px, and shows under the focus ring', async () => {
  const viewport = { width: 320, height: 568 };
  const page = await openGame('seed="s40" lang="is"', { viewport });
  await page.evaluate(() => (window.game.messages = { hint: 'Vísbending um næsta leik' }));
  await press(page, 'Vísbending');
  const points = await (await find(page, '.status b', '+')).boundingBox();
  const status = await boxOf(page, '.status');
  assert.ok(points.x + points.width <= status.right && points.y + points.height <= status.bottom);

  const hinted = await find(page, '.hinted', '');
  const box = await hinted.boundingBox();
  const edge = { x: box.x + 5, y: box.y + 2, width: box.width - 10, height: 1 };
  await page.keyboard.press('Shift');
  await hinted.focus();
  const levels = (await pixelsIn(page, edge)).map(luminance);
  const dashes = levels.filter((level, i) => level < 0.3 && levels[i - 1] >= 0.3).length;
  assert.ok(dashes >= 2, `${levels}`);
});

test('Ctrl+Home and Ctrl+End go to the corners', async () => {
  for (const [game, first, last] of [
    ['solo', /row 1, column 1,/, /row 10, column 10,/],
    ['tiles', /A1,/, /O15,/],
  ]) {
    const page = await openGame(`game="${game}"`);
    await (await cells(page))[44].focus();
    await page.keyboard.down('Control');
    await page.keyboard.press('End');
    assert.match(await focused(page), last);
    await page.keyboard.press('Home');
    assert.match(await focused(page), first);
  }
});
