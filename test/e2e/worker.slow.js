import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test, world } from './support/any-browser.js';
import { engine, heard, lexicons, nextSwap, playMoves, snapshot } from './support/player.js';
import { click, clickStart, middleOf, swapLetters, until } from './support/reader.js';
import { answer, DIST, SCRIPT, withoutChunks } from './support/site.js';

const workerFile = await readFile(new URL('solo-worker.js', DIST), 'utf8');
const GAME = '<solo-game seed="worker"></solo-game>';
const opening = engine.solo.start(engine.solo.deal('worker', lexicons.is));

const livingWorkers = (tab) =>
  tab.evaluate(() => window.probe.workers.filter(({ ended }) => !ended).map(({ url }) => url));

/** Opens a game whose worker file has some code of the test's ahead of the engine. */
function openWithWorker(code) {
  world.site.host.routes.set('/worker.js', answer(code, 'text/javascript'));
  return world.open(GAME.replace('>', ' worker-url="/worker.js">'));
}

/** Makes the first move of the game, which must be scored, told and stored once. */
async function assertScoredOnce(tab) {
  const move = nextSwap(opening, lexicons.is);
  const { points } = engine.solo.play(opening, move, lexicons.is);
  assert.equal((await tab.evaluate((first) => window.game.play(first), move)).points, points);
  await tab.evaluate(() => window.game.finish());
  const [record] = await tab.evaluate(() => window.game.history());
  assert.deepEqual(engine.verify(record, lexicons.is), { ok: true, score: points });
  assert.equal(record.moves.length, 1);
  assert.equal((await heard(tab, 'solo-score')).length, 1);
  assert.deepEqual(await heard(tab, 'solo-error'), []);
}

test('a worker killed as a move reaches it is replaced, and the move is scored once', async () => {
  const tab = await world.open(GAME);
  await clickStart(tab);
  await tab.evaluate(() => {
    const [worker] = window.probe.workers;
    worker.postMessage = () => worker.terminate();
  });
  await assertScoredOnce(tab);
  assert.ok(await tab.evaluate(() => window.probe.workers[0].ended));
  assert.equal((await livingWorkers(tab)).length, 1);
  const { requests } = world.site.assets;
  assert.deepEqual(withoutChunks(requests), [`/${SCRIPT}`, '/lexicons/is.lex']);
  assert.deepEqual(requests, [...new Set(requests)]);
});

test('moves made while the worker is dead are all played, in order', async () => {
  const tab = await world.open(GAME);
  await clickStart(tab);
  await tab.evaluate(() => window.probe.workers[0].terminate());
  const moves = [];
  let state = opening;
  while (moves.length < 3) {
    moves.push(nextSwap(state, lexicons.is));
    ({ state } = engine.solo.play(state, moves.at(-1), lexicons.is));
  }
  const turns = await tab.evaluate(
    (all) => Promise.all(all.map((m) => window.game.play(m))),
    moves,
  );
  assert.deepEqual(
    turns.map(({ move }) => move),
    moves,
  );
  assert.equal((await snapshot(tab)).score, state.score);
});

test("a worker's replacement gets every dictionary", async () => {
  const tab = await world.open(`<solo-game lexicon="en" seed="worker"></solo-game>${GAME}`);
  await tab.evaluate(() => Promise.all(window.probe.all('solo-game').map((each) => each.start())));
  await tab.evaluate(() => window.probe.workers[0].terminate());
  await playMoves(tab, 1, lexicons.en);
  await tab.evaluate(() => window.game.remove());
  await playMoves(tab, 1);
  const scores = await heard(tab, 'solo-score');
  assert.deepEqual(
    scores.map(({ points }) => points > 0),
    [true, true],
  );
});

test('a worker killed during an analysis is replaced, and the analysis ends', async () => {
  const tab = await world.open(GAME);
  await clickStart(tab);
  await swapLetters(tab, 1);
  await tab.evaluate(() => {
    const [worker] = window.probe.workers;
    let answers = 0;
    window.game.addEventListener('solo-end', () =>
      worker.addEventListener('message', () => ++answers === 3 && worker.terminate()),
    );
    return window.game.finish();
  });
  await click(tab, 'button', { name: 'Review' });
  await middleOf(tab, 'button', { name: 'Watch' });
  assert.ok(await tab.evaluate(() => window.probe.workers[0].ended));
});

/** Worker code that runs `action` on each request that holds a swap. */
const onMove = (action) => `{
  addEventListener('message', (event) => {
    if (JSON.stringify(event.data).includes('"from"')) { ${action} }
  });
}${workerFile.replace('\ufeff', '')}`;

test('a worker file that crashes on every move gives way to the inline worker', async () => {
  const tab = await openWithWorker(onMove('event.stopImmediatePropagation(); throw new Error();'));
  await clickStart(tab);
  await assertScoredOnce(tab);
  assert.match((await livingWorkers(tab)).join(), /^blob:[^,]+$/);
});

/** Plays a move with a worker file that takes `ms` over it. */
async function playWithSlowWorker(ms) {
  const tab = await openWithWorker(
    onMove(`for (const end = Date.now() + ${ms}; Date.now() < end; );`),
  );
  await clickStart(tab);
  await assertScoredOnce(tab);
  assert.deepEqual(await livingWorkers(tab), ['/worker.js']);
  return tab.evaluate(() => window.probe.workers.length);
}

test('a worker that is silent for as long as a slow phone decodes is kept', async () => {
  assert.equal(await playWithSlowWorker(2500), 1);
});

test('the replacement of a worker that was only slow is given longer', async () => {
  assert.ok((await playWithSlowWorker(6500)) > 1);
});

for (const [what, code] of [
  ['an HTML page', '<!doctype html><h1>Not found</h1>'],
  ['a script that never answers', ''],
]) {
  test(`a worker-url that is ${what} gives way to the inline worker`, async () => {
    const tab = await openWithWorker(code);
    await clickStart(tab);
    await assertScoredOnce(tab);
    await until(tab, () => window.probe.workers.at(-1).url.startsWith('blob:'));
  });
}
