// Calls that overlap, on the real database. The model in test/node/storage tries them at random.
import assert from 'node:assert/strict';
import { test, world } from './support/harness.js';
import { storedRecords } from './support/database.js';
import { eventually } from './support/eventually.js';
import { call, playGame, playOn, reload, screenText, setAttribute } from './support/games.js';
import { fileOf, madeUpGames } from './support/histories.js';
import { snippets } from './support/manual.js';
import { heard, snapshot } from './support/player.js';

const DAILY = '<solo-game daily></solo-game>';

test('an export is whole on a busy page, and before an erasure', async () => {
  const page = await world.open(DAILY);
  await call(page, 'importHistory', fileOf(madeUpGames(200)));
  const counts = await page.evaluate(async () => {
    const first = window.game.exportHistory();
    await new Promise((resolve) => setTimeout(resolve));
    for (const until = performance.now() + 2500; performance.now() < until;);
    const files = [first, window.game.exportHistory()];
    await window.game.eraseHistory();
    files.push(window.game.exportHistory());
    return (await Promise.all(files)).map((json) => JSON.parse(json).games.length);
  });
  assert.deepEqual(counts, [200, 200, 0]);
});

test('a read that fails is a failure, and rates no daily a second time', async () => {
  const page = await world.open(DAILY);
  await playGame(page);
  const codes = await page.evaluate(() => {
    IDBIndex.prototype.getAll = IDBObjectStore.prototype.getAll = () => {
      throw new DOMException('Lost', 'UnknownError');
    };
    document.dispatchEvent(new Event('visibilitychange'));
    const reads = [window.game.history(), window.game.exportHistory()];
    return Promise.all(reads.map((read) => read.catch(({ code }) => code)));
  });
  assert.deepEqual(codes, ['storage-failed', 'storage-failed']);
  assert.equal((await playGame(page)).rated, false);
});

test("a daily started during another widget's import is rated just once", async () => {
  const page = await world.open(`${DAILY}<solo-game></solo-game>`);
  for (const seed of ['first', 'again']) {
    await page.evaluate(
      async (json) => {
        const other = document.querySelectorAll('solo-game')[1];
        await other.ready;
        const { put } = IDBObjectStore.prototype;
        const isWriting = new Promise((resolve) => {
          IDBObjectStore.prototype.put = function (...values) {
            resolve();
            return put.apply(this, values);
          };
        });
        const importing = other.importHistory(json);
        await isWriting;
        await Promise.all([window.game.start(), importing]);
        await window.game.finish();
      },
      fileOf(madeUpGames(300, seed)),
    );
  }
  assert.deepEqual(
    (await heard(page, 'solo-start')).map(({ rated }) => rated),
    [true, false],
  );
});

test('a game that is finished as its widget is removed is stored, and told once', async () => {
  const page = await world.open(DAILY);
  await call(page, 'start');
  await playOn(page);
  const told = await page.evaluate(async () => {
    const { game } = window;
    const records = [];
    game.addEventListener('solo-end', ({ detail }) => records.push(detail.record));
    await Promise.all([game.finish(), game.remove()]);
    return records;
  });
  assert.equal(told.length, 1);
  assert.deepEqual(await storedRecords(page), told);
});

for (const played of [playGame, (page) => call(page, 'start')]) {
  test(`a game ${played === playGame ? 'played' : 'begun'} under one name reaches no other through none`, async () => {
    const page = await world.open('<solo-game daily storage="a"></solo-game>');
    await played(page);
    await setAttribute(page, 'storage', 'none');
    await setAttribute(page, 'storage', 'b');
    const { record, rated } = await playGame(page);
    assert.equal(rated, true);
    assert.deepEqual(await storedRecords(page, 'solo-game:b'), [record]);
  });
}

test('an earlier try from another device takes the rating, on screen too', async () => {
  const there = await world.open('<solo-game daily storage="there"></solo-game>');
  const first = await playGame(there, 1);
  const here = await world.open(DAILY);
  const second = await playGame(here, 3);
  assert.doesNotMatch(await screenText(here), /Practice Menu/);
  await call(here, 'importHistory', await call(there, 'exportHistory'));
  assert.deepEqual(await call(here, 'history'), [{ ...second.record, rated: false }, first.record]);
  await eventually(async () => /Practice Menu/.test(await screenText(here)));
});

test('games dated a year ahead do not freeze the rating', async () => {
  const page = await world.open('<solo-game></solo-game>');
  const startedAt = Date.now() + 365 * 86_400_000;
  const games = madeUpGames(12).map((game) => ({ ...game, startedAt }));
  await call(page, 'importHistory', fileOf(games));
  const { score, rating } = await playGame(page, 2);
  assert.equal(rating, score / 8);
});

test('the work of widgets on one storage is in proportion to their number', async () => {
  const page = await world.open('<solo-game storage="none"></solo-game>');
  const transactionsOf = (count) =>
    page.evaluate(async (length) => {
      const widgets = Array.from({ length }, (_, seed) =>
        Object.assign(document.createElement('solo-game'), { seed, storage: `of ${length}` }),
      );
      const { transaction } = IDBDatabase.prototype;
      let made = 0;
      IDBDatabase.prototype.transaction = function (...values) {
        made++;
        return transaction.apply(this, values);
      };
      document.body.append(...widgets);
      await Promise.all(widgets.map(({ ready }) => ready));
      for (const widget of widgets) {
        await widget.start();
        for (const from of [0, 1, 2]) await widget.play({ from, to: 99 - from });
        await widget.finish();
      }
      await Promise.all(widgets.map((widget) => widget.history()));
      for (const widget of widgets) widget.remove();
      IDBDatabase.prototype.transaction = transaction;
      return made;
    }, count);
  const [two, ten] = [await transactionsOf(2), await transactionsOf(10)];
  assert.ok(ten <= two * 6, `${two} transactions for two, and ${ten} for ten`);
});

test('a finished game with no moves is refused', async () => {
  const page = await world.open(DAILY);
  const json = fileOf([{ ...madeUpGames(1)[0], moves: [] }]);
  await assert.rejects(call(page, 'importHistory', json), /damaged \(moves\)/);
});

test('persistent storage is asked for after a game, but not where that would prompt', async () => {
  const page = await world.open(DAILY);
  const asked = async () => {
    await page.evaluate(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked;
    });
    await playGame(page);
    return page.evaluate(() => window.asked);
  };
  assert.equal(await asked(), 1);
  const userAgent = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';
  await page.addInitScript(
    (value) => Object.defineProperty(navigator, 'userAgent', { value }),
    userAgent,
  );
  await reload(page);
  assert.equal(await asked(), 0);
});

test("the manual's sync carries a game in progress to another device, and erases", async () => {
  const kept = new Map();
  world.site.host.routes.set('/api/readers/7/games', async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    if (request.method === 'DELETE') kept.clear();
    for (const record of body.length ? JSON.parse(body) : []) kept.set(record.id, record);
    response.end(JSON.stringify({ records: [...kept.values()], cursor: 'all' }));
  });
  const [code] = snippets('sync', 'Sync', 'js');
  const signIn = async () => {
    const page = await world.open(DAILY);
    await page.evaluate(`{ const reader = { id: 7 }; ${code} } window.game.ready`);
    return page;
  };
  const phone = await signIn();
  const { record } = await playGame(phone);
  await call(phone, 'start');
  await playOn(phone);
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await eventually(() => [...kept.values()].filter(({ moves }) => moves.length).length === 2);
  const { board } = await snapshot(phone);
  await phone.evaluate(() => {
    window.game.remove();
    const deleting = indexedDB.deleteDatabase('solo-game:reader-7');
    return new Promise((resolve) => (deleting.onsuccess = () => resolve()));
  });

  const laptop = await signIn();
  await eventually(async () => (await snapshot(laptop)).board === board);
  assert.deepEqual(await call(laptop, 'history'), [record]);
  await call(laptop, 'eraseHistory');
  await eventually(() => !kept.has(record.id));
});
