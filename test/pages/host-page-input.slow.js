import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { answer } from './support/any-browser.js';
import { useChromium } from './support/chromium.js';
import { cells, find, heard, part, PHONE, playMoves, snapshot } from './support/player.js';
import { DIST } from './support/site.js';

const world = useChromium();
const widget = (game) => `<solo-game game="${game}" seed="input"></solo-game>`;

const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const situation of ['a new game', 'a resumed game', 'a failure']) {
  test(`a comment being typed keeps the focus and the scroll while ${situation} loads`, async () => {
    const { site } = world;
    const url = site.publish(
      `${widget('solo')}<div style="height:400px"></div><textarea></textarea>`,
    );
    if (situation === 'a resumed game') {
      const earlier = await world.visit(url);
      await earlier.evaluate(() => window.game.start());
      await playMoves(earlier, 1);
      await earlier.close();
    }
    const dictionary = await readFile(new URL('lexicons/is.lex', DIST));
    const send = answer(situation === 'a failure' ? '' : dictionary, 'text/plain');
    const asked = new Promise((resolve) =>
      site.assets.routes.set('/lexicons/is.lex', (...both) => resolve(() => send(...both))),
    );
    const page = await world.visit(url, { ready: false, viewport: { width: 600, height: 500 } });
    const release = await asked;
    await page.click('textarea');
    await page.keyboard.type('Góð ');
    const scrolled = await page.evaluate(() => scrollY);
    release();
    await page.evaluate(() => window.game.ready.catch(Boolean));
    await frames(page);
    await page.keyboard.type('grein');
    // Nor does a game that the page starts, or one that ends, call the reader away.
    if (situation !== 'a failure') {
      await page.evaluate(() => window.game.start().then(() => window.game.finish()));
      await frames(page);
    }
    await page.keyboard.type('!');
    assert.equal(await page.$eval('textarea', ({ value }) => value), 'Góð grein!');
    if (situation !== 'a resumed game') assert.equal(await page.evaluate(() => scrollY), scrolled);
  });
}

/** Presses keys, and tells which of them a host's listeners on the document heard. */
async function reachHost(page, ...keys) {
  await page.evaluate(() => {
    const note = ({ key }) => window.keys.add(key);
    window.keys = new Set();
    document.onkeydown = document.onkeypress = document.onkeyup = note;
  });
  for (const key of keys) await page.keyboard.press(key);
  return page.evaluate(() => [...window.keys]);
}

const MOVING = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'Home', 'End', 'PageDown'];
for (const [game, used] of [
  ['solo', [...MOVING, 'j', 'k', '1', ' ', 'Escape', 'Enter', 'Enter']],
  ['tiles', [...MOVING, 'j', 'k', '?', '1', ' ', 'Backspace', 'Enter']],
]) {
  test(`keys that ${game} uses don't reach the host's shortcuts, and others do`, async () => {
    const page = await world.open(widget(game));
    await (await part(page, 'start')).focus();
    assert.deepEqual(await reachHost(page, 'Enter'), []);
    await find(page, '[part~=cell]:focus', '');
    assert.deepEqual(await reachHost(page, ...used), []);
    await page.keyboard.press('Escape');
    await page.keyboard.down('Control');
    assert.deepEqual(await reachHost(page, 'k'), ['k']);
    await page.keyboard.up('Control');
    const others = ['/', '9', 'F2', 'Escape', 'Tab'];
    assert.deepEqual(await reachHost(page, ...others), others);
  });
}

test("a word typed in the look-up doesn't reach the host's shortcuts", async () => {
  const page = await world.open(widget('solo'));
  await page.evaluate(() => window.game.start());
  await playMoves(page, 1);
  await page.evaluate(() => window.game.finish());
  await (await find(page, 'input', '')).focus();
  assert.deepEqual(await reachHost(page, 'j', 'k', '/', 'Enter', 'Tab'), ['Tab']);
});

async function playOnPhone(game, extra = '') {
  const body = `${extra}${widget(game)}<div style="height:3000px"></div>`;
  const page = await world.open(body, { viewport: PHONE });
  await page.evaluate(() => window.game.start());
  return page;
}

async function swipe(page, from, to) {
  await page.touchscreen.touchStart(from.x, from.y);
  for (let step = 1; step <= 8; step++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 8;
    await page.touchscreen.touchMove(along('x'), along('y'));
    await frames(page, 1);
  }
  await page.touchscreen.touchEnd();
  await frames(page);
}

for (const game of ['solo', 'tiles']) {
  test(`a swipe from the board of ${game} scrolls the page, and moves nothing`, async () => {
    const page = await playOnPhone(game);
    const before = (await snapshot(page)).board;
    const from = await middleOf((await cells(page)).at(-5));
    await swipe(page, from, { x: from.x, y: from.y - 200 });
    await page.waitForFunction(() => scrollY > 100);
    assert.equal((await snapshot(page)).board, before);
    assert.deepEqual(await heard(page, 'solo-score'), []);
    assert.equal(await page.$('>>> [aria-selected=true]'), null);
  });

  test(`a double tap on the board of ${game} doesn't zoom`, async () => {
    // On a page made for desktops; where the viewport fits the phone, Chromium never zooms.
    const wide = `<script>document.querySelector('[name=viewport]').content = 'width=980'</script>
      <p style="width:300px;height:200px">Text</p>`;
    const page = await playOnPhone(game, wide);
    const protocol = await page.createCDPSession();
    // Only this way of touching has Chromium's phone gestures on a desktop.
    await protocol.send('Emulation.setEmitTouchEventsForMouse', {
      enabled: true,
      configuration: 'mobile',
    });
    const scale = () => page.evaluate(() => visualViewport.scale);
    const before = await scale();
    async function doubleTap(element) {
      const { x, y } = await middleOf(element);
      const zoom = await scale();
      for (const type of ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased']) {
        const tap = { type, x: Math.round(x * zoom), y: Math.round(y * zoom), button: 'left' };
        await protocol.send('Input.emulateTouchFromMouseEvent', tap);
        await frames(page, 3);
      }
      await frames(page, 20);
    }
    await doubleTap((await cells(page))[44]);
    assert.equal(await scale(), before);
    // The same taps do zoom on the host's text, which shows that they are a double tap.
    for (let tries = 0; tries < 10 && (await scale()) === before; tries++) {
      await doubleTap(await page.$('main > p'));
    }
    assert.ok((await scale()) > before);
  });
}

test('a finger that drags a tile to the board leaves the page still', async () => {
  const page = await playOnPhone('tiles');
  const star = (await cells(page))[112];
  await swipe(page, await middleOf(await part(page, 'tile')), await middleOf(star));
  await page.waitForFunction((cell) => cell.ariaLabel.includes('not yet played'), {}, star);
  assert.equal(await page.evaluate(() => scrollY), 0);
});
