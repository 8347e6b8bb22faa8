import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { call, playGame, screenText } from './support/games.js';
import { press, sees } from './support/player.js';

const world = useChromium();

test('another tab drops its charts when the history is erased', async () => {
  const page = await world.open('<solo-game></solo-game>');
  await playGame(page, 2);
  const other = await world.open('<solo-game></solo-game>');
  await press(other, 'Statistics');
  await sees(other, 'Spread of scores');
  await call(page, 'eraseHistory');
  await sees(other, 'No rated games yet.');
  assert.doesNotMatch(await screenText(other), /Spread|History /);
});
