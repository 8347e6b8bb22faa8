import { expect, waitUntil } from '@open-wc/testing';
import fc from 'fast-check';
import { openDB } from 'idb';
import { openDatabase } from '../../../src/storage/database.ts';
import { GameRepository } from '../../../src/storage/repository.ts';
import { EVERY_GAME, FINISHED, tagsOf } from '../../../src/storage/tags.ts';
import { failureOf, madeUpRecord, merge, onDevice, scenario } from '../session/support.js';

async function directly(device, work) {
  await device.repository().find(FINISHED);
  const database = await openDB(`solo-game:${device.storage}`);
  return work(database).finally(() => database.close());
}

/** Runs `work` while `put` is replaced by `stand(realPut, callNumber, store)`. */
async function withPut(stand, work) {
  const { put } = IDBObjectStore.prototype;
  let calls = 0;
  IDBObjectStore.prototype.put = function (...args) {
    return stand(() => put.apply(this, args), ++calls, this);
  };
  return work().finally(() => (IDBObjectStore.prototype.put = put));
}

describe('the database', () => {
  it('lists any number of games in order, past ties and unreadable ones', async () => {
    const game = fc.record({ startedAt: fc.nat(5), version: fc.constantFrom(1, 1, 99, 'x') });
    const games = fc.array(game, { maxLength: 150, size: 'max' });
    const check = onDevice(async (device, fields, count) => {
      const records = fields.map((each, i) => madeUpRecord({ ...each, id: `${1000 + i}` }));
      await directly(device, (database) => {
        const { store, done } = database.transaction('games', 'readwrite');
        for (const record of records) void store.put({ record, tags: tagsOf(record) }, record.id);
        return done;
      });
      const sound = records.filter(({ version }) => version === 1);
      const found = await device.repository().find(FINISHED, count);
      expect(found).to.eql(sound.sort((a, b) => b.startedAt - a.startedAt).slice(0, count));
    });
    const count = fc.option(fc.integer({ min: 1, max: 70 }), { nil: undefined });
    await fc.assert(fc.asyncProperty(games, count, check), { seed: 10, numRuns: 15 });
  });

  for (const way of ['save', 'import']) {
    scenario(`keeps an unreadable game whose id a ${way} takes`, async (device) => {
      const game = madeUpRecord();
      const newer = { record: { ...game, version: 99, revision: 9 }, tags: tagsOf(game) };
      await directly(device, (database) => database.put('games', newer, game.id));
      await device.repository()[way](way === 'save' ? { record: game } : [game], 0);
      expect(await device.repository().find(FINISHED)).to.eql([game]);
      expect(await directly(device, (database) => database.getAll('games'))).to.deep.include(newer);
    });
  }

  scenario('saves a move after consent before the games that waited', async (device) => {
    const repository = new GameRepository();
    await repository.import(
      Array.from({ length: 300 }, () => madeUpRecord()),
      0,
    );
    let writes = 0;
    const count = (put) => (writes++, put());
    repository.use(openDatabase(device.storage));
    await repository.find(FINISHED, 1);
    await withPut(count, () => repository.save({ record: madeUpRecord() }));
    expect(writes).to.be.within(1, 49);
    await waitUntil(() => repository.isStored, 'all saved', { timeout: 30_000 });
    expect(await device.repository().find(FINISHED)).to.have.length(301);
    await repository.close();
  });

  scenario('takes none of an import that fills the quota halfway', async (device) => {
    const games = Array.from({ length: 6 }, () => madeUpRecord());
    const full = (put, call) => {
      if (call > 3) throw new DOMException('Full', 'QuotaExceededError');
      return put();
    };
    const failure = await withPut(full, () => failureOf(() => merge(device, games)));
    expect(failure).to.equal('storage-failed');
    expect(await device.repository().find(EVERY_GAME)).to.eql([]);
  });

  scenario('plays a move once whose save went through but was reported lost', async (device) => {
    const tab = await device.open({ game: 'tiles' });
    await tab.store.start();
    const misreport = (put, call, { transaction }) => {
      const request = put();
      if (call === 1) transaction.dispatchEvent(new Event('abort'));
      return request;
    };
    const exchange = tab.state.position.rack[0];
    await withPut(misreport, () => tab.store.play({ exchange }));
    expect(tab.heard('solo-score')).to.have.length(1);
    expect((await device.open({ game: 'tiles' })).state.record.moves).to.have.length(1);
  });
});
