// The game in windows of every shape.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAllInView, boxesOf, boxOf, pressStart } from './support/boxes.js';
import { useChromium } from './support/chromium.js';
import { eventually } from './support/eventually.js';
import { snippets } from './support/manual.js';
import { find, part, playMoves, press, snapshot, waitForEvents } from './support/player.js';
import { SCRIPT } from './support/site.js';

const world = useChromium();
const [SMALL, UPRIGHT, SIDEWAYS, LAPTOP] = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1366, 641],
].map(([width, height]) => ({ width, height }));
const HOLD_SPACE = snippets('embedding', 'Keep the page still', 'css').join('');
const FIRST_HOLD_SPACE = `solo-game:not(:defined)::before {
  content: ''; display: block; padding: min(100%, 560px) 0 252px }`;
const HEADER =
  '<header style="position:sticky;top:0;z-index:9;height:56px;background:gray"></header>';

const widget = (game, inside = '') =>
  `<solo-game game="${game}" seed="s40" time-limit="600">${inside}</solo-game>`;
const article = (html) => `<p style="height:300px"></p>${html}<p style="height:2000px"></p>`;
const heights = (page) => page.evaluate(() => [...new Set(window.heights)]);
const scrolled = (page) => page.evaluate(() => scrollY);

/** Loads the script late, and notes every height that the widget's place has. */
async function openLate(html, css, viewport) {
  const head = `<style>${css}</style>`;
  const page = await world.open(article(`<div>${html}</div>`), { head, viewport, ready: false });
  await page.evaluate(() => {
    const place = window.game.parentNode;
    window.heights = [place.offsetHeight];
    new ResizeObserver(() => window.heights.push(place.offsetHeight)).observe(place);
  });
  await page.addScriptTag({ url: `${world.site.assets.url}/${SCRIPT}` });
  await waitForEvents(page, 'solo-ready');
  return page;
}

for (const game of ['solo', 'tiles']) {
  for (const viewport of [SMALL, SIDEWAYS, LAPTOP]) {
    const { width, height } = viewport;
    test(`${game} is all in view at ${width}×${height}, and the page stays still`, async () => {
      const page = await openLate(widget(game), HOLD_SPACE, viewport);
      await pressStart(page);
      await assertAllInView(page);
      assert.equal((await heights(page)).length, 1);
      const [board, clock] = [await boxOf(page, '[role=grid]'), await boxOf(page, '[part=clock]')];
      const isBeside = viewport === SIDEWAYS || (viewport === LAPTOP && game === 'tiles');
      assert.equal(clock.left > board.right, isBeside);
      assert.ok(board.width >= Math.min(width - 28, height - 124), `${board.width}px`);
      const finish = await boxOf(page, '[part=finish]');
      if (!isBeside) assert.ok(board.top - finish.bottom >= 24);
    });
  }

  test(`a tap brings ${game} into view on a phone, and the focus follows the screens`, async () => {
    const viewport = { ...SMALL, hasTouch: true, isMobile: true };
    const page = await world.open(article(widget(game)), { viewport });
    await (await part(page, 'start')).tap();
    await find(page, '[part~=cell]:focus', '');
    await assertAllInView(page);
    await playMoves(page, 1);
    await page.evaluate(() => window.game.finish());
    await find(page, 'h2:focus', 'Game over');
    await page.keyboard.press('Tab');
    await find(page, 'button:focus', 'Menu');
  });

  test(`a review of ${game} fits a laptop's window, from the score to the step buttons`, async () => {
    const page = await world.open(widget(game), { viewport: LAPTOP });
    await pressStart(page);
    await playMoves(page, 2);
    await page.evaluate(() => window.game.finish());
    await press(page, 'Review');
    const next = await (await find(page, 'button', 'Next')).boundingBox();
    const { top } = await boxOf(page, '[part=score]');
    assert.ok(next.y + next.height - top <= LAPTOP.height);
  });

  test(`${game} keeps clear of a sticky header, when the phone is turned too`, async () => {
    const page = await world.open(HEADER + article(widget(game)), { viewport: SMALL });
    await pressStart(page);
    await assertAllInView(page);
    for (const viewport of [SIDEWAYS, UPRIGHT]) {
      await page.setViewport(viewport);
      await assertAllInView(page);
    }
  });

  test(`${game}'s start screen holds a sponsor and all its links at the smallest sizes`, async () => {
    const sponsor = '<div slot="start" style="height:48px">Sponsor</div>';
    const html = `<solo-game game="${game}" daily lang="is">${sponsor}</solo-game>`;
    const page = await world.open(html, { viewport: SMALL });
    for (const viewport of [SMALL, SIDEWAYS]) {
      await page.setViewport(viewport);
      const [frame, clock] = [await boxOf(page, '[part=frame]'), await boxOf(page, '[part=clock]')];
      const slotted = await boxOf(page, 'div[slot]');
      assert.equal(slotted.height, 48);
      for (const { top, bottom } of [slotted, ...(await boxesOf(page, 'button'))]) {
        assert.ok(top >= clock.bottom && bottom <= frame.bottom);
      }
    }
  });
}

test("a page with the first release's line of CSS stays still in a short window", async () => {
  const page = await openLate(widget('tiles'), FIRST_HOLD_SPACE, SIDEWAYS);
  await pressStart(page);
  await assertAllInView(page);
  assert.deepEqual(await heights(page), [812]);
});

test('scroll-padding is kept free, on a page that scrolls smoothly in a narrow column', async () => {
  const style =
    '<style>html{scroll-padding-top:70px;scroll-behavior:smooth}main{width:600px}</style>';
  const page = await world.open(style + article(widget('tiles')), { viewport: SIDEWAYS });
  await pressStart(page);
  await assertAllInView(page);
  assert.ok((await boxOf(page, '[role=grid]')).top >= 70);
});

test('it fits a box that scrolls', async () => {
  const box = `<div style="height:420px;overflow:auto">${article(widget('tiles'))}</div>`;
  const page = await world.open(box);
  await pressStart(page);
  await assertAllInView(page);
});

test("the host's own arrangement is kept, and fits", async () => {
  const own =
    '<solo-clock></solo-clock><solo-board></solo-board><solo-scoreboard></solo-scoreboard>';
  const page = await world.open(article(widget('tiles', own)), { viewport: LAPTOP });
  await pressStart(page);
  await assertAllInView(page);
  const board = await boxOf(page, '[role=grid]');
  assert.ok((await boxOf(page, '[part=clock]')).bottom <= board.top);
  assert.ok((await boxOf(page, '[part=score]')).top >= board.bottom);
});

test('a game that a script starts, or a reload resumes, takes neither scroll nor focus', async () => {
  const page = await world.open(article(widget('solo')), { viewport: SIDEWAYS });
  await page.evaluate(async () => {
    await window.game.start();
    await window.game.play({ from: 0, to: 1 });
  });
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await part(page, 'cell');
    await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
    assert.equal(await scrolled(page), 0);
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
    assert.ok((await boxOf(page, '[role=grid]')).height < SIDEWAYS.height);
  }
});

const withoutFullScreen = (page) =>
  page.evaluateOnNewDocument(() => {
    delete Document.prototype.fullscreenEnabled;
    delete Element.prototype.requestFullscreen;
  });

for (const [name, prepare] of [
  ["the browser's own", undefined],
  ['as on an iPhone', withoutFullScreen],
]) {
  test(`full screen fills the window and leaves the page as it was: ${name}`, async () => {
    const html = HEADER + article(`<div style="transform:scale(1)">${widget('tiles')}</div>`);
    const page = await world.open(html, { viewport: LAPTOP, prepare });
    const pageHeight = () => page.evaluate(() => document.body.offsetHeight);
    const isFull = async () => (await boxOf(page, '[part=frame]')).width === LAPTOP.width;
    await pressStart(page);
    await assertAllInView(page);
    const before = await pageHeight();
    await press(page, 'Full screen');
    await eventually(isFull);
    await eventually(async () => (await boxOf(page, '[role=grid]')).height >= LAPTOP.height - 13);
    await assertAllInView(page);
    if (!prepare) await page.waitForFunction(() => document.fullscreenElement);
    assert.equal(await pageHeight(), before);
    if (prepare) await page.keyboard.press('Escape');
    else await page.evaluate(() => document.exitFullscreen());
    await eventually(async () => !(await isFull()));
    await assertAllInView(page);
    assert.equal(await pageHeight(), before);
  });
}

test('a game that ends in full screen has its result in view', async () => {
  const html = `<style>h1 { display: none }</style>${widget('solo')}<p style="height:900px">More</p>`;
  const page = await world.open(html, { viewport: SIDEWAYS });
  await page.evaluate(() => window.game.start());
  await playMoves(page, 1);
  await press(page, 'Full screen');
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => window.game.finish());
  await page.waitForFunction(() => !document.fullscreenElement);
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
  const { top } = await boxOf(page, 'h2');
  assert.ok(top > 0 && top < SIDEWAYS.height, `${top}`);
});

test("an iframe's game fits its parent's window, and its height stays", async () => {
  const src = `${world.site.assets.url}/embed.html?game=tiles`;
  const html = `<iframe src="${src}" style="width:560px;height:812px;border:0"></iframe>`;
  const page = await world.open(article(html), { viewport: LAPTOP, ready: false, head: '' });
  const frame = await (await page.$('iframe')).contentFrame();
  await page.evaluate(() => scrollTo(0, 500));
  await frame.evaluate(() => document.querySelector('solo-game').ready);
  await (await part(frame, 'start')).click();
  const needed = [await part(frame, 'clock'), await find(frame, 'button', 'Play')];
  await eventually(async () => {
    const boxes = await Promise.all(needed.map((each) => each.boundingBox()));
    return boxes.every(({ y, height }) => y >= 0 && y + height <= LAPTOP.height);
  });
  assert.equal((await boxOf(frame, '[part=frame]')).height, 812);
});

test('Start and a mode can be pressed while the dictionary loads', async () => {
  let send;
  const { routes } = world.site.assets;
  routes.set('/lexicons/en.lex', (request, response) => {
    send = () => response.writeHead(307, { location: `${request.url}?again` }).end();
    routes.delete('/lexicons/en.lex');
  });
  const page = await world.open('<solo-game game="tiles" daily></solo-game>', { ready: false });
  await press(page, 'Timed');
  await find(page, '[aria-pressed=true]', 'Timed');
  await (await part(page, 'start')).click();
  await find(page, '[part=start]', 'Loading');
  assert.deepEqual(await page.evaluate(() => window.events), []);
  assert.equal((await snapshot(page)).phase, 'loading');
  await eventually(() => send);
  send();
  await waitForEvents(page, 'solo-start');
  assert.ok((await snapshot(page)).remainingMs > 0);
});
