import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { cells, find, hears, part, press } from './support/player.js';

const world = useChromium();

/** Stops both of the page's clocks, so that `setElapsed` alone moves them; and counts the ticks. */
const prepare = (page) =>
  page.evaluateOnNewDocument(() => {
    const [wall, steady] = [Date.now(), performance.now()];
    let elapsed = 0;
    Date.now = () => wall + elapsed;
    performance.now = () => steady + elapsed;
    window.setElapsed = (ms) => {
      elapsed = ms;
      document.dispatchEvent(new Event('visibilitychange'));
    };
    window.ticks = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      window.ticks++;
      start.call(this);
    };
  });

async function started(attributes) {
  const page = await world.open(`<solo-game ${attributes}></solo-game>`, { prepare });
  await (await part(page, 'start')).click();
  await cells(page);
  const clock = await part(page, 'clock');
  async function withLeft(seconds, text) {
    await page.evaluate((ms) => window.setElapsed(ms), (300 - seconds) * 1000);
    await page.waitForFunction(
      (face, wanted) => face.textContent.trim() === wanted,
      {},
      clock,
      text,
    );
    return clock.evaluate((face) => {
      const [red, green] = getComputedStyle(face)
        .backgroundColor.match(/[\d.]+/g)
        .map(Number);
      const light = red > 200 || red < 1;
      return {
        shade: light ? 'light' : red > green * 3 ? 'red' : 'dark',
        blinks: face.getAnimations().length > 0,
      };
    });
  }
  return { page, withLeft };
}

test('the clock darkens, counts in words, blinks, and is red and ticks at the end', async () => {
  const { page, withLeft } = await started('lang="is"');
  assert.deepEqual(await withLeft(60, '1:00'), { shade: 'light', blinks: false });
  await hears(page, '60 sekúndur eftir.');
  assert.deepEqual(await withLeft(59, '0:59'), { shade: 'dark', blinks: false });
  assert.deepEqual(await withLeft(16, '0:16'), { shade: 'dark', blinks: false });
  assert.deepEqual(await withLeft(15, 'fimmtán'), { shade: 'dark', blinks: true });
  await hears(page, '15 sekúndur eftir.');
  await withLeft(6, 'sex');
  assert.equal(await page.evaluate(() => window.ticks), 0);
  const shades = [];
  for (const [index, word] of ['fimm', 'fjórar', 'þrjár', 'tvær', 'ein'].entries()) {
    shades.push((await withLeft(5 - index, word)).shade);
  }
  assert.deepEqual(shades, ['red', 'dark', 'red', 'dark', 'red']);
  assert.equal(await page.evaluate(() => window.ticks), 5);
});

test('the player can mute it and stop its blinking, and that is remembered', async () => {
  const { page, withLeft } = await started('');
  await press(page, 'Mute');
  await press(page, 'Instructions');
  await (await find(page, 'label', 'blink')).click();
  assert.deepEqual(await withLeft(5, 'five'), { shade: 'red', blinks: false });
  assert.equal(await page.evaluate(() => window.ticks), 0);
  await page.reload();
  await find(page, 'button[aria-pressed=true]', 'Mute');
});

test('the muted attribute silences it until the player turns the sound on', async () => {
  const { page, withLeft } = await started('muted');
  await withLeft(5, 'five');
  assert.equal(await page.evaluate(() => window.ticks), 0);
  await press(page, 'Mute');
  await withLeft(4, 'four');
  assert.equal(await page.evaluate(() => window.ticks), 1);
});
