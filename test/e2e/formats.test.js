// The fixtures are what a release wrote. Never change one: a new version gets a file of its own.
import assert from 'node:assert/strict';
import { test, world } from './support/harness.js';
import { dumpDatabase, restoreDatabase } from './support/database.js';
import {
  assertVerifies,
  call,
  fixture,
  openBlank,
  playOn,
  serveWords,
  sharedBy,
  screenText,
} from './support/games.js';
import { heldAt, pass } from './support/held-clock.js';
import { engine, find, heard, playMoves, press, sees, snapshot } from './support/player.js';

const prepare = heldAt('2026-03-02T17:00Z', { steady: true });
const FILE = fixture('history/v1.json');
const DATABASE = JSON.parse(fixture('database/v1.json'));
const { games, unfinished } = JSON.parse(FILE);

/** Just the words that a game made, so that no update of a shipped dictionary changes it. */
const wordsOf = ({ moves }) => moves.flatMap(({ words }) => words.map(({ text }) => text));

async function assertOpenedWhole(page) {
  assert.deepEqual(await call(page, 'history'), games);
  assert.deepEqual(JSON.parse(await call(page, 'exportHistory')).unfinished, unfinished);
  await sees(page, 'Your result: 93 points');
  await sees(page, '2 days in a row');
  await press(page, 'Statistics');
  await sees(page, '93 Record');
  await sees(page, '47.7 Rating (provisional)');
  await press(page, 'Back');

  const tiles = await world.open('<solo-game game="tiles" seed="unfinished"></solo-game>', {
    prepare,
  });
  const { phase, score, rack } = await snapshot(tiles);
  assert.deepEqual({ phase, score, rack }, { phase: 'playing', score: 70, rack: 'NANGIIO' });
  await playMoves(tiles, 1);
  await call(tiles, 'finish');
  assert.equal(
    (await heard(tiles, 'solo-end'))[0].best,
    Math.max(141, (await snapshot(tiles)).score),
  );

  const solo = await world.open('<solo-game seed="unfinished"></solo-game>', { prepare });
  assert.equal((await snapshot(solo)).score, 20);
  assert.equal((await playOn(solo)).refused, undefined);
  return solo;
}

test('a database of version 1 opens whole', async () => {
  await restoreDatabase(await openBlank(world), DATABASE);
  await assertOpenedWhole(await world.open('<solo-game daily></solo-game>', { prepare }));

  const page = await world.open('<solo-game seed="seen"></solo-game>', { prepare });
  await call(page, 'start');
  await sees(page, 'Practice');
  await find(page, '[aria-pressed=true]', 'Mute');
});

test('an exported file of version 1 opens whole', async () => {
  const page = await world.open('<solo-game daily></solo-game>', { prepare });
  assert.equal(await call(page, 'importHistory', FILE), 7);
  await assertOpenedWhole(page);
});

test('what is written today as version 1 is what the fixtures hold', async () => {
  const page = await world.open('<solo-game daily></solo-game>', { prepare });
  await call(page, 'importHistory', FILE);
  assert.deepEqual(JSON.parse(await call(page, 'exportHistory')), JSON.parse(FILE));
  const layout = ({ name, version, stores }) => [
    name,
    version,
    Object.keys(stores),
    stores.games.indexes,
    stores.games.entries.map(([key, { record, tags }]) => [key, record, tags]),
  ];
  assert.deepEqual(layout(await dumpDatabase(page)), layout(DATABASE));
});

test("the fixtures' finished games verify", async () => {
  for (const record of games) {
    const bytes = await engine.compileLexicon(wordsOf(record), record.lexicon);
    assertVerifies(record, await engine.loadLexicon(bytes));
  }
});

for (const { what, fragment, record: id } of JSON.parse(fixture('links/v1.json'))) {
  test(`a link of version 1 opens whole: ${what}`, async () => {
    const sent = games.find((record) => record.id === id);
    const { url } = await serveWords(world, wordsOf(sent), sent.lexicon.alphabet);
    const address = world.site.publish(
      `<solo-game game="${sent.game}" lexicon="${url}" storage="none"></solo-game>`,
    );
    const page = await world.visit(address + fragment, { prepare });
    await sees(page, `Their result: ${sent.score} points`);
    assert.doesNotMatch(await screenText(page), /A word has changed/);

    await press(page, 'Start');
    await find(page, 'div', 'Friend 0');
    let [now, total] = [0, 0];
    for (const { move, at, points } of sent.moves) {
      await pass(page, at - now);
      [now, total] = [at, total + points];
      assert.equal((await call(page, 'play', move)).points, points);
      await find(page, 'div', `Friend ${total}`);
    }
    await call(page, 'finish');
    const [{ record }] = await heard(page, 'solo-end');
    for (const field of ['deal', 'limitMs', 'target', 'moves']) {
      assert.deepEqual(record[field], sent[field]);
    }
    const passedOn = await world.visit((await sharedBy(page)).url, { prepare });
    await sees(passedOn, `Their result: ${sent.score} points`);
  });
}
