import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { call, playGame, screenText, sharedBy } from './support/games.js';
import { heldAt } from './support/held-clock.js';
import {
  engine,
  find,
  heard,
  hears,
  lexicons,
  playMoves,
  press,
  sees,
  snapshot,
} from './support/player.js';

const world = useChromium();
const RANKS = ['Warm-up', 'Nice', 'Solid', 'Great', 'Brilliant', 'Master'];

/** Keeps the class of each element that is animated. */
const watchAnimations = (page) =>
  page.evaluateOnNewDocument(() => {
    const { animate } = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (...how) {
      window.animated.push(this.className);
      return animate.apply(this, how);
    };
  });

const celebrated = (page) =>
  page.evaluate(() => window.animated.splice(0).filter((name) => /^feat/.test(name)));

async function playToPar(page) {
  await call(page, 'start');
  let state = engine.solo.start((await snapshot(page)).board);
  for (let move; (move = engine.solo.bestMove(state, lexicons.is, { words: 'everyday' }));) {
    await call(page, 'play', { from: move.from, to: move.to });
    ({ state } = engine.solo.play(state, move, lexicons.is));
  }
  await call(page, 'finish');
  return (await heard(page, 'solo-end')).at(-1);
}

for (const game of ['solo', 'tiles']) {
  test(`${game}: the bar, the result and the shared text have the rank of solo-end`, async () => {
    const page = await world.open(`<solo-game game="${game}" daily series="herald"></solo-game>`, {
      prepare: heldAt('2027-01-31T12:00Z'),
    });
    await call(page, 'start');
    await sees(page, '31 January 2027');
    await find(page, '[role=img]', 'Rank: Warm-up.');
    await playMoves(page, 10);
    const { rank, par } = await playGame(page, 0);
    await find(page, '[role=img]', `Rank: ${RANKS[rank]}.`);
    await sees(page, `Par is ${par}`);
    await find(page, 'button.primary', 'Share');
    assert.doesNotMatch(await screenText(page), /New record/, 'a first game is no record');
    const [heading, second] = (await sharedBy(page)).text.split('\n');
    assert.match(heading, / · herald · 31 January 2027$/);
    assert.equal(second, `${'★'.repeat(rank).padEnd(5, '☆')} ${RANKS[rank]}`);
  });
}

test('a record and par are each celebrated, but not in motion where that is unwanted', async () => {
  const page = await world.open('<solo-game seed="first"></solo-game>', {
    prepare: watchAnimations,
  });
  await playGame(page);
  await sees(page, 'Warm-up');
  assert.deepEqual(await celebrated(page), []);

  await page.evaluate(() => (window.game.setAttribute('seed', 'second'), window.game.ready));
  const { score, par } = await playToPar(page);
  assert.equal(score, par);
  await hears(page, 'Rank: Master. You reached par! New record!');
  assert.deepEqual(await celebrated(page), ['feat parReached', 'feat newRecord']);

  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await playToPar(page);
  await sees(page, 'You reached par!');
  assert.deepEqual(await celebrated(page), []);
});

test('a perfect board has a celebration of its own', async () => {
  const page = await world.open('<solo-game seed="review"></solo-game>', {
    prepare: watchAnimations,
  });
  await call(page, 'start');
  const { moves } = engine.solo.solve(engine.solo.start((await snapshot(page)).board), lexicons.is);
  for (const { from, to } of moves) await call(page, 'play', { from, to });
  assert.equal((await snapshot(page)).score, 100);
  await sees(page, 'A perfect board!');
  await sees(page, 'Master');
  assert.deepEqual(await celebrated(page), ['feat perfectBoard']);
});

test('a reader who has played the deal of a challenge sees both results at once', async () => {
  const sender = await world.open('<solo-game seed="both" storage="none"></solo-game>');
  const theirs = await playGame(sender, 3);
  const { hash } = new URL((await sharedBy(sender)).url);
  const tag = '<solo-game seed="both"></solo-game>';
  const own = await playGame(await world.open(tag), 1);
  const page = await world.visit(world.site.publish(tag) + hash);
  await find(page, '[role=img]', 'Friend');
  assert.match(
    await screenText(page),
    new RegExp(`You .* ${own.score} points Friend .* ${theirs.score} points`),
  );
  await press(page, 'Review');
  await sees(page, `${own.score} points`);
});
