// A hurried player's slips, none of which may cost a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { useChromium } from './support/chromium.js';
import { call, playGame, reload } from './support/games.js';
import { centreOf, focused, movableClock } from './support/input.js';
import {
  cells,
  find,
  heard,
  part,
  PHONE,
  playMoves,
  press,
  sees,
  snapshot,
} from './support/player.js';

const world = useChromium();
const LONGER_THAN_A_DOUBLE_TAP_MS = 550;

/**
 * Taps twice on an element, with `between` awaited in between. The second tap is stamped 150 ms
 * after the first, so a slow machine changes nothing.
 */
async function doubleTap(page, element, between) {
  const [x, y] = await centreOf(element);
  const input = await page.createCDPSession();
  const first = Date.now() / 1000;
  async function tap(timestamp) {
    const send = (type, touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await send('touchStart', [{ x, y }]);
    await send('touchEnd', []);
  }
  await tap(first);
  await between();
  await tap(first + 0.15);
  // The answer to this comes after the click has been handled.
  await page.evaluate(() => new Promise((next) => requestAnimationFrame(() => setTimeout(next))));
}

test('Finish asks once more while play goes on, and a double tap is no answer', async () => {
  const page = await world.open('<solo-game seed="finish"></solo-game>', { viewport: PHONE });
  await call(page, 'start');
  await playMoves(page, 1);
  await doubleTap(page, await part(page, 'finish'), () => find(page, 'button', 'Finish now?'));
  assert.equal((await snapshot(page)).phase, 'playing');

  await call(page, 'play', { from: 98, to: 99 });
  const finish = await part(page, 'finish');
  assert.equal(await finish.evaluate(({ innerText }) => innerText), 'Finish');
  await finish.focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Escape');
  assert.deepEqual(await heard(page, 'solo-end'), []);

  await finish.tap();
  await pause(LONGER_THAN_A_DOUBLE_TAP_MS);
  await finish.tap();
  await sees(page, 'Game over');
});

test('Cancel asks only where it would spend the rated try of a daily', async () => {
  const page = await world.open('<solo-game daily></solo-game>');
  await call(page, 'start');
  await press(page, 'Cancel');
  await find(page, 'button', 'Cancel now?');
  await page.keyboard.press('Enter');
  await (await find(page, '[part~=start]', 'Practice')).click();
  await press(page, 'Cancel');
  await part(page, 'start');
  assert.equal((await heard(page, 'solo-end')).length, 2);
});

for (const game of ['solo', 'tiles']) {
  test(`${game}: the second half of a double tap does nothing on the next screen`, async () => {
    const tag = `<solo-game game="${game}" daily></solo-game>`;
    const page = await world.open(tag, { viewport: PHONE });
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener('click', () => window.clicks++);
    });
    const check = async (element, next) => {
      const before = await page.evaluate(() => window.clicks);
      await doubleTap(page, await element, next);
      assert.equal(await page.evaluate(() => window.clicks), before + 1);
      await pause(LONGER_THAN_A_DOUBLE_TAP_MS);
    };
    await check(find(page, 'button', 'Calendar'), () => find(page, 'button', 'Back'));
    await check(find(page, 'button', 'Back'), () => part(page, 'start'));
    assert.deepEqual(await heard(page, 'solo-start'), []);
    await check(part(page, 'start'), () => cells(page));
    assert.equal(await page.$('>>> [aria-selected=true]'), null);
    assert.match(await focused(page), /row 1, column 1|H8/);
  });
}

test('time that runs out before a move says so, and a late tap starts nothing', async () => {
  const page = await world.open('<solo-game></solo-game>', { prepare: movableClock });
  await call(page, 'start');
  await page.evaluate(async () => {
    const ended = new Promise((resolve) => addEventListener('solo-end', resolve));
    window.skip(300_000);
    await ended;
    const board = window.game.shadowRoot.querySelector('solo-board');
    await board.updateComplete;
    const tap = new MouseEvent('click', { bubbles: true, composed: true, detail: 1 });
    board.shadowRoot.querySelector('[part=start]').dispatchEvent(tap);
    await window.game.undo();
  });
  await sees(page, 'Time is up. Game cancelled.');
  assert.equal((await heard(page, 'solo-start')).length, 1);
});

for (const [game, choice, mode] of [
  ['solo', 'Untimed', { limitMs: null, target: null, rated: false }],
  ['tiles', 'Race', { limitMs: null, target: 100, rated: true }],
]) {
  test(`${game}: New game after a reload keeps the mode "${choice}"`, async () => {
    const page = await world.open(`<solo-game game="${game}"></solo-game>`);
    await press(page, choice);
    await find(page, 'button[aria-pressed=true]', choice);
    await call(page, 'start');
    await reload(page);
    await call(page, 'finish');
    const { limitMs, target, rated } = (await playGame(page)).record;
    assert.deepEqual({ limitMs, target, rated }, mode);
  });
}

test('a hint drops the letter that was picked', async () => {
  const page = await world.open('<solo-game seed="hint" time-limit="none"></solo-game>');
  await call(page, 'start');
  await (await cells(page))[0].click();
  await press(page, 'Hint');
  await sees(page, 'Hint: ');
  assert.equal(await page.$('>>> [aria-selected=true]'), null);
});

test('sound is unlocked inside the tap on Start', async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const { resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function noteResume() {
        window.unlockedBy ??= window.lastClick?.eventPhase ? 'a click' : 'nothing';
        return resume.call(this);
      };
      addEventListener('click', (click) => (window.lastClick = click), true);
    });
  const page = await world.open('<solo-game></solo-game>', { prepare });
  await (await part(page, 'start')).click();
  assert.equal(await page.evaluate(() => window.unlockedBy), 'a click');
});
