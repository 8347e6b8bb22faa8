import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import {
  cells,
  engine,
  find,
  heard,
  lexicons,
  part,
  playMoves,
  press,
  sees,
  snapshot,
  waitForEvents,
} from './support/player.js';

const world = useChromium();

/** A finished game of Sóló: one poor swap. Gives the best that there was. */
async function afterPoorGame() {
  const page = await world.open('<solo-game seed="review"></solo-game>');
  await page.evaluate(() => window.game.start());
  const opening = engine.solo.start((await snapshot(page)).board);
  const moves = engine.solo.moves(opening, lexicons.is).sort((a, b) => a.points - b.points);
  await page.evaluate((move) => window.game.play(move).then(() => window.game.finish()), moves[0]);
  await press(page, 'Review');
  const best = engine.solo.bestMove(opening, lexicons.is, { words: 'everyday' });
  return { page, opening, played: moves[0], best };
}

test('the review sets each move beside the best, and lets the player try again', async () => {
  const { page, played, best } = await afterPoorGame();
  await sees(page, `+${best.points}`);
  await find(
    page,
    'div',
    `You got ${Math.floor((100 * played.points) / best.points)}% of the best.`,
  );
  await find(page, '[role=img]', `: ${played.points}/${best.points}`);
  await press(page, 'Try this position again');
  const board = await cells(page);
  await board[best.from].click();
  await board[best.to].click();
  const attempt = await find(page, 'button[aria-pressed=true]', 'Your try');
  assert.match(
    await attempt.evaluate(({ textContent }) => textContent),
    new RegExp(`\\+${best.points}`),
  );
  assert.equal((await heard(page, 'solo-score')).length, 1);
  assert.equal((await page.evaluate(() => window.game.history()))[0].score, played.points);
});

test('a review of nothing but best moves says that there were no misses', async () => {
  const page = await world.open('<solo-game game="tiles" seed="review"></solo-game>');
  await page.evaluate(() => window.game.start());
  await playMoves(page, 2);
  await page.evaluate(() => window.game.finish());
  await press(page, 'Review');
  await find(page, 'div', 'You got 100% of the best.');
  await find(page, 'div', 'None. Every move was the best.');
});

test('the engine’s best game is the one that Node finds, and plays out on the board', async () => {
  const { page, opening } = await afterPoorGame();
  const plan = engine.solo.solve(opening, lexicons.is, { words: 'everyday' });
  await find(
    page,
    'div',
    `${plan.points === 100 ? 'A perfect' : 'The engine’s best'} game: ${plan.points}`,
  );
  await press(page, 'Watch');
  await find(page, 'div', `Move 2 of ${plan.moves.length}`);
});

test('a review of tiles shows the rack that each move was made from, and the premiums', async () => {
  const page = await world.open('<solo-game game="tiles" seed="review"></solo-game>');
  await page.evaluate(() => window.game.start());
  const racks = [];
  while (racks.length < 2) {
    racks.push([...(await snapshot(page)).rack].join(', ').replaceAll('?', 'blank'));
    await playMoves(page, 1);
  }
  await page.evaluate(() => window.game.finish());
  await press(page, 'Review');
  await sees(page, `Rack: ${racks[0]}.`);
  await press(page, 'Next');
  await sees(page, `Rack: ${racks[1]}.`);
  await find(page, '[role=img] span', 'TW');
});

test('leaving the review abandons its analysis, and a new game plays at once', async () => {
  const { page } = await afterPoorGame();
  await find(page, 'progress', 'Analysing');
  await press(page, 'Back');
  await (await part(page, 'start')).click();
  await waitForEvents(page, 'solo-start', 2);
  await playMoves(page, 1);
  assert.equal((await heard(page, 'solo-score')).length, 2);
  assert.equal(await page.$('>>> progress'), null);
});

test('statistics show the eight games that count, and any old game opens in the review', async () => {
  const page = await world.open('<solo-game></solo-game>');
  for (let games = 0; games < 12; games++) {
    await page.evaluate(() => window.game.start());
    await playMoves(page, games + 1);
    await page.evaluate(() => window.game.finish());
  }
  const ends = await heard(page, 'solo-end');
  const counted = ends
    .slice(2)
    .map(({ score }) => score)
    .sort((a, b) => b - a)
    .slice(0, 8);
  await press(page, 'Statistics');
  const chart = await find(page, '[role=img]', 'counts');
  const marked = [
    ...(await chart.evaluate(({ ariaLabel }) => ariaLabel)).matchAll(/(\d+) counts/g),
  ];
  assert.deepEqual(
    marked.map(([, score]) => +score).sort((a, b) => b - a),
    counted,
  );
  await sees(page, (counted.reduce((sum, score) => sum + score) / 8).toFixed(1));
  await press(page, 'Next');
  await find(page, 'button[aria-disabled=true]', 'Next');
  await press(page, `min ${ends[0].score} points`);
  await find(page, 'div', 'Move 1 of 1');
});
