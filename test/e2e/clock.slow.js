import assert from 'node:assert/strict';
import { test, world } from './support/harness.js';
import { storedRecords, withBreakers } from './support/database.js';
import { assertVerifies, call, clockShows, playGame, playOn, reload } from './support/games.js';
import { heldAt, MINUTE, pass, returnAfter } from './support/held-clock.js';
import { heard, playMoves, sees, snapshot, waitForEvents } from './support/player.js';

const NOON = '2027-01-31T12:00Z';
const prepare = heldAt(NOON, { steady: true });
const SOLO = '<solo-game seed="clock"></solo-game>';
const TILES = '<solo-game game="tiles" seed="clock" time-limit="300"></solo-game>';

const remaining = async (page) => (await snapshot(page)).remainingMs;

/** A game at 4:00, with a move just made. */
async function underWay(tag = SOLO, options = { prepare }) {
  const page = await world.open(tag, options);
  await call(page, 'start');
  await pass(page, MINUTE);
  await playMoves(page, 1);
  return page;
}

async function assertTimedOut(page, moves = 1) {
  await waitForEvents(page, 'solo-end');
  await sees(page, 'Time is up');
  const [{ reason, record, rating }, ...more] = await heard(page, 'solo-end');
  assert.deepEqual([reason, record.moves.length, rating, more], ['time', moves, record.score, []]);
  assert.deepEqual(await storedRecords(page), [record]);
  assertVerifies(record);
}

test('with the real clocks, time passes across a reload', async () => {
  const page = await world.open(SOLO);
  await call(page, 'start');
  const [{ startedAt }] = await storedRecords(page);
  await page.waitForFunction(() => window.game.snapshot.remainingMs < 299_000);
  await reload(page);
  const before = Date.now();
  const passed = 5 * MINUTE - (await remaining(page));
  // The widget follows whichever clock is ahead, and the two round differently.
  assert.ok(
    passed >= before - startedAt - 5 && passed <= Date.now() - startedAt + 250,
    `${passed}`,
  );
});

for (const [game, tag] of Object.entries({ Sóló: SOLO, tiles: TILES })) {
  test(`${game}: the clock runs while the page is closed, and a game that ran out is recorded`, async () => {
    const page = await underWay(tag);
    await returnAfter(page, 1.5 * MINUTE);
    assert.equal(await remaining(page), 2.5 * MINUTE);
    await pass(page, 30_000);
    await clockShows(page, '2:00');
    await returnAfter(page, 60 * MINUTE);
    await assertTimedOut(page);
    await reload(page);
    assert.deepEqual(await heard(page, 'solo-end'), []);
  });

  test(`${game}: a phone locked at 4:00 for five minutes wakes to a recorded game`, async () => {
    const page = await underWay(tag);
    await pass(page, 5 * MINUTE, 0);
    await assertTimedOut(page);
  });
}

test('a move in the instant of waking is too late, even with the connection dropped', async () => {
  const page = await underWay(SOLO, {
    prepare: (tab) => prepare(tab).then(() => withBreakers(tab)),
  });
  const outcome = await page.evaluate((locked) => {
    window.name = Date.now() + locked;
    window.dropConnections();
    return window.game.play({ from: 0, to: 99 });
  }, 5 * MINUTE);
  assert.equal(outcome.code, 'not-playing');
  await assertTimedOut(page);
});

test('a move made just before 0:00 counts, though it is judged after', async () => {
  const page = await world.open(SOLO, { prepare });
  await call(page, 'start');
  await pass(page, 5 * MINUTE - 1);
  const { at } = await page.evaluate(() => {
    const judged = window.game.play({ from: 0, to: 99 });
    window.name = Date.now() + 1000;
    document.dispatchEvent(new Event('visibilitychange'));
    return judged;
  });
  assert.equal(at, 5 * MINUTE - 1);
  await assertTimedOut(page);
});

test('a game that runs out with no move is cancelled', async () => {
  const page = await world.open(SOLO, { prepare });
  await call(page, 'start');
  await returnAfter(page, 6 * MINUTE);
  const [{ reason, record }] = await heard(page, 'solo-end');
  assert.deepEqual([reason, record], ['cancelled', null]);
  assert.deepEqual(await call(page, 'history'), []);
});

test('a game that ran out on a page never opened again counts at the next start', async () => {
  const left = await underWay();
  const { score } = await snapshot(left);
  await left.close();
  const page = await world.open('<solo-game></solo-game>', { prepare: heldAt('2027-02-01') });
  const next = await playGame(page);
  assert.equal(next.rating, (score + next.score) / 2);
  assertVerifies((await call(page, 'history'))[1]);
});

test('setting the clock back gains no time while the page is open', async () => {
  const page = await underWay();
  await pass(page, -60 * MINUTE, 0);
  assert.equal(await remaining(page), 4 * MINUTE);
  await pass(page, MINUTE);
  assert.equal((await playOn(page)).at, 2 * MINUTE);
  // Then the phone is locked, which only the clock that was set back can tell.
  await pass(page, MINUTE, 0);
  assert.equal(await remaining(page), 2 * MINUTE);
  await pass(page, 2 * MINUTE);
  await assertTimedOut(page, 2);
});

test('setting the clock back across a reload gives no more than was left at the last move', async () => {
  const page = await underWay();
  await returnAfter(page, -24 * 60 * MINUTE);
  assert.equal(await remaining(page), 4 * MINUTE);
  await pass(page, 4 * MINUTE);
  await assertTimedOut(page);

  await call(page, 'start');
  await returnAfter(page, -24 * 60 * MINUTE);
  assert.equal(await remaining(page), 5 * MINUTE);
});

test("a race's time includes the time away", async () => {
  const page = await underWay('<solo-game game="tiles" seed="clock" target="100"></solo-game>');
  await returnAfter(page, 2 * MINUTE);
  await playMoves(page);
  const [{ reason, best, record }] = await heard(page, 'solo-end');
  assert.deepEqual([reason, best], ['target', 3 * MINUTE]);
  assertVerifies(record);
});
