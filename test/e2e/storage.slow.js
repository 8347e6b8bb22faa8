import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test, world } from './support/harness.js';
import {
  dumpDatabase,
  restoreDatabase,
  storedRecords,
  UNSAVED,
  withBreakers,
} from './support/database.js';
import { eventually } from './support/eventually.js';
import {
  assertVerifies,
  call,
  fixture,
  openBlank,
  playGame,
  playOn,
  reload,
  screenText,
  setAttribute,
} from './support/games.js';
import { snippets } from './support/manual.js';
import { heard, part, playMoves, press, sees, snapshot } from './support/player.js';

const SOLO = '<solo-game></solo-game>';
const TILES = '<solo-game game="tiles" seed="stored"></solo-game>';
const DATABASE = JSON.parse(fixture('database/v1.json'));

const noteGoes = (page) => eventually(async () => !(await screenText(page)).includes(UNSAVED));
const storedMoves = async (page, name) =>
  (await storedRecords(page, name)).map(({ moves }) => moves.length).sort();
const storesMoves = (page, counts) =>
  eventually(async () => `${await storedMoves(page)}` === `${counts}`, `stored moves: ${counts}`);

for (const [game, tag] of Object.entries({ Sóló: SOLO, tiles: TILES })) {
  test(`a reload resumes ${game} as it stood, and tells of no move again`, async () => {
    const page = await world.open(tag);
    await call(page, 'start');
    await playMoves(page, 2);
    const { remainingMs: _, ...before } = await snapshot(page);
    await reload(page);
    const { remainingMs: __, ...after } = await snapshot(page);
    assert.deepEqual(after, before);
    await part(page, 'cell');

    await playOn(page);
    await call(page, 'finish');
    assert.deepEqual(await page.evaluate(() => window.events.map(({ type }) => type)), [
      'solo-ready',
      'solo-score',
      'solo-end',
    ]);
    // For tiles, this proves that the third move drew from the bag that the second one left.
    const [record] = await call(page, 'history');
    assert.equal(record.moves.length, 3);
    assertVerifies(record);
  });
}

test('the rating is the best eight of the last ten, and it and the record last', async () => {
  const page = await world.open(SOLO);
  const scores = [];
  for (const moves of [5, 1, 2, 1, 3, 1, 2, 1, 1, 2, 1]) {
    const { score, rating, best, isBest } = await playGame(page, moves);
    assert.equal(isBest, score > Math.max(0, ...scores));
    scores.unshift(score);
    const counted = scores
      .slice(0, 10)
      .sort((a, b) => b - a)
      .slice(0, 8);
    assert.equal(rating, counted.reduce((sum, each) => sum + each) / counted.length);
    assert.equal(best, Math.max(...scores));
  }
  const { rating, best } = (await heard(page, 'solo-end')).at(-1);
  await reload(page);
  await press(page, 'Statistics');
  await sees(page, `${best} Record`);
  await sees(page, `${rating.toFixed(1)} Rating`);
  assert.doesNotMatch(await screenText(page), /provisional/);
  assert.deepEqual(
    (await call(page, 'history')).map(({ score }) => score),
    scores,
  );

  await setAttribute(page, 'time-limit', '600');
  const other = await playGame(page);
  assert.deepEqual([other.rating, other.best], [other.score, other.score]);
});

const BROKEN_OPENINGS = {
  throws: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  },
  'is missing': () => delete window.indexedDB,
  'never answers': () => {
    IDBFactory.prototype.open = () =>
      Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  },
};

for (const [fault, breakIt] of Object.entries(BROKEN_OPENINGS)) {
  test(`when IndexedDB ${fault}, both games play, and say quietly that nothing is saved`, async () => {
    const page = await world.open(SOLO, { prepare: (tab) => tab.addInitScript(breakIt) });
    for (const game of ['solo', 'tiles']) {
      await setAttribute(page, 'game', game);
      await sees(page, UNSAVED);
      await call(page, 'start');
      await playMoves(page, 1);
      await part(page, 'cell');
      assert.ok((await screenText(page)).includes(UNSAVED));
      await call(page, 'finish');
      await part(page, 'share');
      await sees(page, UNSAVED);
    }
    const history = await call(page, 'history');
    assert.equal(history.length, 2);
    history.forEach((record) => assertVerifies(record));
    assert.deepEqual(await heard(page, 'solo-error'), []);
  });
}

test('blocked by an older tab, the game plays, and is saved once that tab closes', async () => {
  const older = await openBlank(world);
  // An opening waits behind a deletion, which waits for a connection that won't let go.
  await older.evaluate(
    () =>
      new Promise((blocked) => {
        indexedDB.open('solo-game:default').onsuccess = ({ target }) => {
          window.held = target.result;
          indexedDB.deleteDatabase('solo-game:default').onblocked = () => blocked();
        };
      }),
  );
  const page = await world.open(SOLO);
  await sees(page, UNSAVED);
  await playGame(page);
  await call(page, 'start');
  await playMoves(page, 2);
  await older.close();
  await noteGoes(page);
  await storesMoves(page, [1, 2]);
});

test('the widget lets a later release upgrade the database, and leaves it alone', async () => {
  const page = await world.open(SOLO);
  await call(page, 'start');
  await playMoves(page, 1);
  await restoreDatabase(page, { ...DATABASE, version: 2 });
  const upgraded = await dumpDatabase(page);
  await playOn(page);
  await sees(page, UNSAVED);
  await call(page, 'finish');
  assert.equal((await heard(page, 'solo-end'))[0].record.moves.length, 2);
  assert.deepEqual(await dumpDatabase(page), upgraded);
});

test('a connection dropped between moves, or during a save, is reopened', async () => {
  const page = await world.open(TILES, { prepare: withBreakers });
  const { record: earlier } = await playGame(page);
  await call(page, 'start');
  assert.ok(await page.evaluate(() => window.dropConnections()));
  await playOn(page);
  await page.evaluate(() => window.abortWrite());
  await playOn(page);
  await noteGoes(page);
  await reload(page);
  await call(page, 'finish');
  const [record, ...others] = await call(page, 'history');
  assert.equal(record.moves.length, 2);
  assertVerifies(record);
  assert.deepEqual(others, [earlier]);
});

test("a game outlives the browser's clearing of the site's data", async () => {
  const page = await world.open(SOLO);
  await call(page, 'start');
  await playMoves(page, 1);
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Storage.clearDataForOrigin', {
    origin: world.site.host.url,
    storageTypes: 'indexeddb',
  });
  await playOn(page);
  await storesMoves(page, [2]);
});

test('with the quota full the game goes on, stored games are untouched, and room saves it', async () => {
  const blank = await openBlank(world);
  const protocol = await blank.context().newCDPSession(blank);
  const setQuota = (quotaSize) =>
    protocol.send('Storage.overrideQuotaForOrigin', { origin: world.site.host.url, quotaSize });
  await setQuota(500_000);
  await restoreDatabase(blank, DATABASE);
  await setQuota(1);
  // Chromium asks for the quota again only when a write won't fit in what it last heard.
  const ballast = { games: { entries: [['ballast', randomBytes(500_000).toString('hex')]] } };
  await assert.rejects(restoreDatabase(blank, { ...DATABASE, stores: ballast }), /quota/i);

  const page = await world.open(SOLO);
  const { record } = await playGame(page, 2);
  await sees(page, UNSAVED);
  assert.deepEqual(await dumpDatabase(page), DATABASE);
  assert.deepEqual((await call(page, 'history'))[0], record);

  await setQuota(undefined);
  await call(page, 'start');
  await noteGoes(page);
  await reload(page);
  assert.deepEqual((await call(page, 'history'))[0], record);
  assert.deepEqual(await heard(page, 'solo-error'), []);
});

test('damaged and newer records are kept, and the others open', async () => {
  const database = structuredClone(DATABASE);
  const { entries } = database.stores.games;
  const entryOf = (test) => entries.find(([, row]) => row?.record?.deal && test(row.record));
  const spoilt = [
    [({ score }) => score === 93, (row) => (row.record.version = 99)],
    [({ score }) => score === 22, (row) => (row.record = 'text')],
    [({ score }) => score === 141, (row) => delete row.record],
    [({ score }) => score === 70, (row) => (row.record.moves[1] = null)],
  ].map(([test, spoil]) => {
    const entry = entryOf(test);
    spoil(entry[1]);
    return entry;
  });
  const strays = [
    ['empty', null],
    ['number', 7],
  ];
  entries.push(...strays);
  await restoreDatabase(await openBlank(world), database);

  const page = await world.open(SOLO);
  assert.deepEqual(
    (await call(page, 'history')).map(({ score }) => score),
    [10, 119, 20, 30],
  );
  await press(page, 'Statistics');
  await sees(page, '30 Record');
  await sees(page, '25.0 Rating');
  await sees(page, '119 points');

  const tiles = await world.open('<solo-game game="tiles" seed="unfinished"></solo-game>');
  assert.equal((await snapshot(tiles)).phase, 'ready');
  assertVerifies((await playGame(tiles)).record);
  // Sound copies of the same games come in beside the spoilt ones.
  assert.equal(await call(tiles, 'importHistory', fixture('history/v1.json')), 3);
  const kept = (await dumpDatabase(tiles)).stores.games.entries.map(([, row]) =>
    JSON.stringify(row),
  );
  for (const [key, row] of [...spoilt, ...strays])
    assert.ok(kept.includes(JSON.stringify(row)), key);
});

/** Runs in the page. `touched` lists each use of anything that can keep or pass on data. */
function watchStorage() {
  window.touched = [];
  const watch = (owner, name) => {
    const value = owner[name];
    const note = () => (window.touched.push(name), value);
    Object.defineProperty(owner, name, { get: note, set: note });
  };
  const globals = 'indexedDB localStorage sessionStorage caches cookieStore BroadcastChannel';
  for (const name of globals.split(' ')) watch(window, name);
  for (const name of ['storage', 'locks', 'serviceWorker']) watch(navigator, name);
  watch(document, 'cookie');
}
const watching = { prepare: (page) => page.addInitScript(watchStorage) };
const touched = (page) => page.evaluate(() => [...new Set(window.touched.splice(0))].sort());

test('storage="none" touches no storage, whatever the reader does', async () => {
  const page = await world.open('<solo-game daily storage=" None "></solo-game>', watching);
  await call(page, 'start');
  await press(page, 'Mute');
  const { score, rating } = await playGame(page);
  assert.equal(rating, score);
  await press(page, 'Statistics');
  await sees(page, `${score} points`);
  assert.equal(await call(page, 'importHistory', fixture('history/v1.json')), 7);
  assert.equal(JSON.parse(await call(page, 'exportHistory')).games.length, 8);
  await call(page, 'eraseHistory');
  await setAttribute(page, 'game', 'tiles');
  await playGame(page);
  assert.ok(!(await screenText(page)).includes(UNSAVED));
  assert.deepEqual(await touched(page), []);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  assert.deepEqual(await world.context.cookies(), []);
  await reload(page);
  assert.deepEqual(await call(page, 'history'), []);
});

test("consent given mid-game, by the manual's snippet, saves all that was played", async () => {
  const [snippet] = snippets('stored-data', 'Waiting for consent', 'html');
  const page = await world.open(snippet, watching);
  await playGame(page);
  await call(page, 'start');
  await playMoves(page, 2);
  await press(page, 'Mute');
  const { board } = await snapshot(page);
  assert.deepEqual(await touched(page), []);
  await page.click('#consent');
  await storesMoves(page, [1, 2]);
  assert.deepEqual(await touched(page), ['BroadcastChannel', 'indexedDB']);
  assert.equal((await heard(page, 'solo-ready')).length, 1);

  const next = await world.open('<solo-game daily series="Example News"></solo-game>');
  assert.equal((await snapshot(next)).board, board);
});

test('consent withdrawn mid-game stops the saving, and given again catches up', async () => {
  const page = await world.open(TILES, watching);
  await call(page, 'start');
  await playOn(page);
  await setAttribute(page, 'storage', 'none');
  // What was done under consent is still saved, and a read waits for that.
  await call(page, 'history');
  await touched(page);
  await playOn(page);
  await playOn(page);
  assert.deepEqual(await touched(page), []);
  assert.deepEqual(await storedMoves(page), [1]);
  await setAttribute(page, 'storage', 'default');
  await storesMoves(page, [3]);
  await call(page, 'finish');
  assertVerifies((await call(page, 'history'))[0]);
});

test('a tile move is two writes: its game, and the order of the rack', async () => {
  const page = await world.open(TILES);
  await call(page, 'start');
  await call(page, 'history');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = [];
    IDBObjectStore.prototype.put = function (...what) {
      window.written.push(this.name);
      return put.apply(this, what);
    };
  });
  await playOn(page);
  await call(page, 'history');
  assert.deepEqual(await page.evaluate(() => window.written.sort()), ['games', 'preferences']);
});

test('after consent is withdrawn, the host can delete the database for good', async () => {
  const page = await world.open(TILES);
  await call(page, 'start');
  await playOn(page);
  await page.evaluate(async () => {
    // Coming back online starts reads, which are still waiting when the database goes.
    window.dispatchEvent(new Event('online'));
    document.dispatchEvent(new Event('visibilitychange'));
    window.game.setAttribute('storage', 'none');
    await window.game.updateComplete;
    await new Promise((deleted) => {
      indexedDB.deleteDatabase('solo-game:default').onsuccess = deleted;
    });
  });
  assert.equal((await playGame(page)).record.moves.length, 2);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('after the widget is removed, the host can delete the database for good', async () => {
  const page = await world.open(TILES);
  await call(page, 'start');
  await playOn(page);
  await page.evaluate(async () => {
    const { game } = window;
    window.dispatchEvent(new Event('online'));
    document.dispatchEvent(new Event('visibilitychange'));
    game.remove();
    await new Promise((deleted) => {
      indexedDB.deleteDatabase('solo-game:default').onsuccess = deleted;
    });
    // Whatever the widget reopens is ahead of this in the browser's queue.
    await indexedDB.databases();
    game.setAttribute('storage', 'none');
    document.body.append(game);
  });
  await playGame(page);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('a change of storage, game or deal never destroys the game in progress', async () => {
  const page = await world.open('<solo-game game="tiles" seed="a" storage="one"></solo-game>');
  await call(page, 'start');
  await playOn(page);
  const playing = await snapshot(page);
  for (const [name, other, first] of [
    ['storage', 'two', 'one'],
    ['game', 'solo', 'tiles'],
    ['seed', 'b', 'a'],
  ]) {
    await setAttribute(page, name, other);
    assert.equal((await snapshot(page)).phase, 'ready');
    await playGame(page);
    await setAttribute(page, name, first);
    assert.deepEqual(await snapshot(page), playing);
  }
  assert.deepEqual(await storedMoves(page, 'solo-game:one'), [1, 1, 1]);
  assert.deepEqual(await storedMoves(page, 'solo-game:two'), [1]);
});
