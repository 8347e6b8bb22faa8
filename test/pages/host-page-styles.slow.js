import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { answer, useBrowser } from './support/any-browser.js';
import { snippets } from './support/manual.js';
import { playMoves } from './support/player.js';
import {
  assertLaidOut,
  CELL,
  click,
  clickStart,
  middleOf,
  nthEvent,
  playTiles,
  swapLetters,
  textOf,
  until,
  clickFinish,
} from './support/reader.js';
import { DIST } from './support/site.js';

const world = useBrowser();
const EXTRA_HEIGHT = { solo: 112, tiles: 252 };
// Untimed and unsaved, so that two visits show the same.
const widget = (game, more = '') =>
  `<solo-game game="${game}" seed="host" time-limit="none" storage="none" ${more}></solo-game>`;

const frameSize = (tab) =>
  tab.evaluate(() => {
    const [{ offsetWidth, offsetHeight }] = window.probe.all('[part~=frame]');
    return [offsetWidth, offsetHeight];
  });

/** The place, size and type of all that the widget shows, once it is at rest. */
const looks = (tab) =>
  until(tab, () => {
    const STYLES = `color backgroundColor fontSize fontWeight fontStyle fontVariantCaps lineHeight
      textTransform textShadow letterSpacing wordSpacing direction writingMode cursor`.split(/\s+/);
    const [frame] = window.probe.all('[part~=frame]');
    const origin = frame.getBoundingClientRect();
    const shown = window.probe
      .all('div, span, p, b, h2, button, input, svg')
      .filter((each) => /^solo-(board|clock|scoreboard)$/.test(each.getRootNode().host?.localName));
    const total = window.probe.all('[part~=score]')[0].textContent;
    if (+total !== window.game.snapshot.score) return false;
    const hasRankBar = window.probe.all('[role=img] > i').length > 0;
    if (window.game.snapshot.phase !== 'ready' && !hasRankBar) return false;
    if (shown.some((each) => each.getAnimations().length)) return false;
    return shown.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const box = width ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
      const style = getComputedStyle(each);
      return [each.localName, ...box, ...STYLES.map((name) => style[name])].join(' ');
    });
  });

async function looksOfEachScreen(body, game) {
  const tab = await world.open(`<div style="position:absolute;left:0;top:0">${body}</div>`);
  await nthEvent(tab, 'solo-ready');
  const screens = [await looks(tab)];
  await clickStart(tab);
  await (game === 'solo' ? swapLetters(tab, 2) : playTiles(tab));
  screens.push(await looks(tab));
  await clickFinish(tab);
  await middleOf(tab, '[part~=share]');
  return [...screens, await looks(tab)];
}

const LOUD_STYLES = `<style>
  html { font-size: 37px }
  *, ::before, ::after { margin: 0; padding: 0; border: 0; box-sizing: content-box }
  button, input, p, h2, svg, span, .cell, .row, .bar { all: unset !important; color: red !important }
  section { font: italic small-caps 900 3rem/4 monospace; text-transform: lowercase; color: lime;
    letter-spacing: 0.4em; word-spacing: 1em; text-indent: 3em; text-align: right; cursor: wait;
    white-space: pre; text-shadow: 2px 2px red; word-break: break-all; text-decoration: line-through }
</style>`;

for (const game of ['solo', 'tiles']) {
  test(`${game} looks and plays the same under a root font size, resets, text transforms and rtl`, async () => {
    const section = (more) =>
      `<section ${more}>${widget(game, 'style="width:480px;font-family:sans-serif"')}</section>`;
    const plain = await looksOfEachScreen(section(''), game);
    assert.ok(plain[1].length > 200);
    assert.deepEqual(await looksOfEachScreen(LOUD_STYLES + section('dir="rtl"'), game), plain);
  });
}

test('the arrow keys go the way that they point on a right-to-left page', async () => {
  const tab = await world.open(`<div dir="rtl">${widget('solo')}</div>`);
  await clickStart(tab);
  await click(tab, CELL, { index: 44 });
  await tab.press('ArrowRight');
  const focused = await middleOf(tab, `${CELL}:focus`);
  assert.ok(focused.x > (await middleOf(tab, CELL, { index: 44 })).x);
});

const inside = (style) => (html) => `<div style="${style}">${html}</div>`;
/** Each parent, and the width that the widget should take in it. */
const PARENTS = {
  'a flex row': [inside('display:flex'), 560],
  'a narrow flex row, beside a sidebar': [
    (html) => inside('display:flex;width:500px')(`${html}<aside style="flex:0 0 200px"></aside>`),
    300,
  ],
  'a centring flex column': [inside('display:flex;flex-direction:column;align-items:center'), 560],
  'a centring grid': [inside('display:grid;place-items:center'), 560],
  'a grid of two columns': [inside('display:grid;grid-template-columns:1fr 1fr;width:640px'), 320],
  'a float': [inside('float:right'), 560],
  'a narrow inline block': [
    (html) => inside('width:340px')(inside('display:inline-block')(html)),
    340,
  ],
  'a table cell': [(html) => `<table><tr><td>${html}</td></tr></table>`, 560],
  'newspaper columns': [inside('columns:2;column-gap:20px;width:740px'), 360],
  'a paragraph, beside a floated picture': [
    (html) =>
      `<div style="width:700px"><div style="float:left;width:300px;height:200px"></div>${html}</div>`,
    400,
  ],
  'a scaled and shifted box': [inside('transform:translate(40px,-30px) scale(0.7)'), 560],
  'a form': [(html) => `<form action="/sent">${html}</form>`, 560],
  'a shadow root': [(html) => `<div><template shadowrootmode="open">${html}</template></div>`, 560],
};

for (const [name, [wrap, width]] of Object.entries(PARENTS)) {
  test(`it keeps its shape and takes drags in ${name}`, async () => {
    const tab = await world.open(wrap(widget('solo')));
    await nthEvent(tab, 'solo-ready');
    assert.deepEqual(await frameSize(tab), [width, width + EXTRA_HEIGHT.solo]);
    await clickStart(tab);
    await swapLetters(tab, 2, { byDragging: true });
    await assertLaidOut(tab);
    assert.deepEqual(await frameSize(tab), [width, width + EXTRA_HEIGHT.solo]);
  });
}

/** Makes a file of dist/ wait, and gives the function that lets it go. */
async function holdBack(path, type) {
  const send = answer(await readFile(new URL(`.${path}`, DIST)), type);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  world.site.assets.routes.set(path, (...both) => released.then(() => send(...both)));
  return release;
}

for (const [game, lexicon] of [
  ['solo', 'is'],
  ['tiles', 'en'],
]) {
  for (const width of [288, 860]) {
    test(`with the manual's CSS nothing jumps when the script is late: ${game} in ${width}px`, async () => {
      const css = snippets('embedding', 'Keep the page still', 'css').join('');
      const sendDictionary = await holdBack(`/lexicons/${lexicon}.lex`, 'text/plain');
      const tab = await world.open(
        `<article style="width:${width}px"><solo-game game="${game}" daily></solo-game></article>`,
        { head: `<style>${css}</style>` },
      );
      await tab.evaluate((src) => {
        const article = document.querySelector('article');
        window.heights = [article.offsetHeight];
        new ResizeObserver(() => window.heights.push(article.offsetHeight)).observe(article);
        document.head.append(Object.assign(document.createElement('script'), { src }));
      }, `${world.site.assets.url}/solo-game.js`);
      await middleOf(tab, 'progress');
      sendDictionary();
      await clickStart(tab);
      await playMoves(tab, 2);
      await looks(tab);
      const heights = await tab.evaluate(() => [...new Set(window.heights)]);
      assert.deepEqual(heights, [Math.min(width, 560) + EXTRA_HEIGHT[game]]);
    });
  }
}

const TEXTS = {
  markup: '<img src=/planted onerror=alert(1)></div><b>x',
  'a formula': '=1+1',
  '10,000 letters': 'W'.repeat(10_000),
  '10,000 characters of words': 'Jón Á '.repeat(1667).trim(),
};

const assertHolds = async (tab) =>
  assert.deepEqual(
    await tab.evaluate(() => ({
      images: window.probe.all('img').length,
      sideways: document.documentElement.scrollWidth > innerWidth,
      overflow: window.game.scrollWidth - window.game.offsetWidth,
      tall: window.game.offsetHeight > 1000,
    })),
    { images: 0, sideways: false, overflow: 0, tall: false },
  );

for (const [what, text] of Object.entries(TEXTS)) {
  test(`${what} stays text as a name, a seed, a word, a link and a bad attribute`, async () => {
    const tab = await world.open('<solo-game style="width:320px"></solo-game>');
    await nthEvent(tab, 'solo-ready');
    await tab.evaluate((value) => {
      Object.assign(window.game, { player: value, seed: value.slice(0, 100) });
      return window.game.start();
    }, text);
    await swapLetters(tab, 1);
    assert.equal(await textOf(tab, '[part~=player]'), text);
    assert.deepEqual(await frameSize(tab), [320, 320 + EXTRA_HEIGHT.solo]);
    await assertHolds(tab);

    await clickFinish(tab);
    await middleOf(tab, 'input');
    await tab.evaluate((value) => (window.probe.all('input')[0].value = value.slice(0, 40)), text);
    await click(tab, 'button', { name: 'Check' });
    await middleOf(tab, 'p', { name: `Not in the dictionary: ${text.slice(0, 4).toUpperCase()}` });
    await assertHolds(tab);

    await tab.evaluate((value) => (location.hash = `solo-game=${value}`), text);
    assert.match((await nthEvent(tab, 'solo-error')).code, /^link-/);
    await assertHolds(tab);

    await tab.evaluate((value) => (window.game.timeZone = value), text);
    assert.equal((await nthEvent(tab, 'solo-error', 2)).code, 'bad-attribute');
    await assertHolds(tab);
    assert.ok(!world.site.host.requests.includes('/planted'));
  });
}
