// The drawings, as the minifier leaves them.
import assert from 'node:assert/strict';
import { expect } from '@playwright/test';
import { test, world } from './support/harness.js';
import { playMoves } from './support/player.js';

/** How many letters of the widget's drawings take up room on the page. */
const drawnLetters = (page) =>
  page
    .locator('svg.picture text:not(.value)')
    .evaluateAll((texts) =>
      texts
        .filter((text) => text.getBoundingClientRect().width > 0)
        .reduce((count, text) => count + text.textContent.length, 0),
    );

test('the cover and the result of the built widget show their letters', async () => {
  const page = await world.open('<solo-game seed="picture"></solo-game>');
  await expect.poll(() => drawnLetters(page)).toBeGreaterThan(0);
  await page.evaluate(() => window.game.start());
  await playMoves(page, 1);
  await page.evaluate(() => window.game.finish());
  await expect.poll(() => drawnLetters(page)).toBe(100);
  assert.equal(await page.locator('svg :is(rect, path, polyline, circle) *').count(), 0);
});
