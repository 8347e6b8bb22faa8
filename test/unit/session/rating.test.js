import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { MemoryTable } from '../../../src/storage/memory-table.ts';
import { openDatabase } from '../../../src/storage/database.ts';
import { tagged } from '../../../src/storage/table.ts';
import { standingIn } from '../../../src/storage/standing.ts';
import {
  madeUpRecord,
  merge,
  MINUTE,
  NOON,
  onDevice,
  scenario,
  smallDictionary,
} from './support.js';

const gamesOf = (scores, fields) =>
  scores.map((score, i) => madeUpRecord({ score, startedAt: i * MINUTE, ...fields }));

describe('rating and record', () => {
  for (const [scores, rating, provisional] of [
    [[], null, true],
    [[41], 41, true],
    [[10, 20, 30, 40, 50, 60, 70, 81], 45.125, true],
    [[0, 10, 20, 30, 40, 50, 60, 70, 80], 45, true],
    [[80, 70, 0, 60, 50, 5, 40, 30, 20, 10], 45, false],
    [[100, 80, 70, 0, 60, 50, 5, 40, 30, 20, 10], 45, false],
  ]) {
    scenario(`[${scores}] is rated ${rating}`, async (device) => {
      await merge(device, gamesOf(scores));
      const best = scores.length ? Math.max(...scores) : null;
      expect((await device.open()).state.standing).to.eql({ rating, provisional, best });
    });
  }

  it('follow the rules for any mix of games, whether stored, in memory or both', async () => {
    const kind = fc.record({
      game: fc.constantFrom('solo', 'tiles'),
      name: fc.constantFrom('en', 'own'),
      limitMs: fc.constantFrom(MINUTE, 5 * MINUTE),
    });
    const game = fc.record({
      kind,
      edition: fc.constantFrom('a', 'b'),
      score: fc.nat(100),
      rated: fc.constantFrom(true, true, true, true, false),
      reason: fc.constantFrom('finished', 'time', 'full', 'blocked', 'cancelled', undefined),
      stored: fc.boolean(),
    });
    const check = onDevice(async (device, games, asked) => {
      const records = games.map(({ kind: { name, ...mode }, edition, ...fields }, i) =>
        madeUpRecord({
          ...mode,
          ...fields,
          lexicon: { name, alphabet: 'en', edition },
          startedAt: i * MINUTE,
        }),
      );
      const memory = new MemoryTable();
      for (const record of records) if (!record.stored) memory.put(tagged({ record }, false));
      await merge(
        device,
        records.filter(({ stored }) => stored),
      );
      const find = async (...query) => {
        const database = openDatabase(device.storage);
        const rows = await database.read((table) => memory.over(table).find(...query));
        return rows.map(({ record }) => record);
      };

      const scores = games
        .filter((each) => JSON.stringify(each.kind) === JSON.stringify(asked))
        .filter(({ rated, reason }) => rated && reason && reason !== 'cancelled')
        .map(({ score }) => score);
      const counted = scores.slice(-10).sort((a, b) => a - b);
      while (counted.length > 8) counted.shift();
      const category = { ...asked, target: null, lexicon: { name: asked.name, alphabet: 'en' } };
      expect(await standingIn({ now: () => NOON, find }, category)).to.eql({
        rating: scores.length ? counted.reduce((a, b) => a + b) / counted.length : null,
        provisional: scores.length < 10,
        best: scores.length ? Math.max(...scores) : null,
      });
    });
    const games = fc.array(game, { maxLength: 300, size: 'max' });
    await fc.assert(fc.asyncProperty(games, kind, check), { seed: 2, numRuns: 12 });
  });

  scenario('are told at the end of a game, and an equal score is no new record', async (device) => {
    const tab = await device.open({ seed: 'rating' });
    const first = await tab.playGame(2);
    const { score } = first;
    expect(first).to.include({ rated: true, rating: score, best: score, isBest: true });

    await tab.store.eraseHistory();
    await merge(device, gamesOf([score, 0, 0], { startedAt: NOON - MINUTE }));
    const second = await tab.playGame(2);
    expect(second).to.include({ rated: true, rating: score / 2, best: score, isBest: false });
    expect(tab.state.verdict.ratingBefore).to.equal(score / 3);
  });

  scenario('tell a first game from a new record', async (device) => {
    const tab = await device.open();
    const { score } = await tab.playGame(1);
    expect(tab.state.verdict).to.include({ isBest: true, bestBefore: null });
    await tab.playGame(4);
    expect(tab.state.verdict).to.include({ isBest: true, bestBefore: score });
  });

  scenario('come with par and rank, and without them if the engine fails', async (device) => {
    const widget = await device.open({ seed: 'par' });
    await widget.store.start();
    for (let move = await widget.bestMove(); move; move = await widget.bestMove())
      await widget.store.play(move);
    await widget.store.finish();
    const [atPar] = widget.heard('solo-end');
    expect(atPar).to.include({ par: atPar.score, rank: 5, streak: null });
    const beforeAnswer = (name) => name === 'ranks' && Promise.reject(new Error('Out of memory'));
    const tab = await device.open({}, { beforeAnswer });
    expect(await tab.playGame()).to.include({ par: null, rank: null, rated: true });
    expect(tab.heard('solo-error')).to.have.length(1);
  });

  scenario('outlast an update of the words, but not of the name', async (device) => {
    const open = async (...made) => device.open({}, { dictionary: await smallDictionary(...made) });
    const tab = await open(['TEA']);
    await tab.store.start();
    await tab.store.play({ from: 0, to: 1 });
    await tab.store.finish();
    const { score } = tab.state.record;
    expect((await open(['TEA', 'SEA'])).state.standing.best).to.equal(score);
    expect((await open(['TEA'], 'other')).state.standing.best).to.equal(null);
  });
});

describe('a race', () => {
  scenario('has the shortest time as its record, and no rating', async (device) => {
    const race = async (ms, seed, target = '2') => {
      const tab = await device.open({ game: 'tiles', target, seed });
      await tab.store.start();
      device.wait(ms);
      await tab.playBest();
      await tab.store.finish();
      tab.expectVerified();
      return tab.heard('solo-end')[0];
    };
    const won = { reason: 'target', rating: null, rank: null };
    expect(await race(9000, 'a')).to.include({ ...won, best: 9000, isBest: true });
    expect(await race(9500, 'b')).to.include({ ...won, best: 9000, isBest: false });
    expect(await race(4000, 'c')).to.include({ ...won, best: 4000, isBest: true });
    expect(await race(1000, 'c')).to.include({ rated: false, best: 4000, isBest: false });
    expect(await race(500, 'd', '999')).to.include({ reason: 'finished', best: null });
  });
});
