import { expect } from '@open-wc/testing';
import { dealId } from '../../../src/records/record.ts';
import { EVERY_GAME } from '../../../src/storage/tags.ts';
import { takeBack } from '../../../src/storage/copies.ts';
import { GameRepository } from '../../../src/storage/repository.ts';
import { checkHistorySize, readHistory } from '../../../src/storage/transfer.ts';
import { DAY, failureOf, madeUpRecord as anyRecord, merge, onDevice, scenario } from './support.js';

const madeUpRecord = (fields, letters = 'A'.repeat(100)) =>
  anyRecord({ deal: { id: dealId('solo', letters), letters }, ...fields });

const fileOf = (games, fields) =>
  JSON.stringify({ format: 'solo-game-history', version: 1, games, ...fields });

describe('export and import', () => {
  scenario('carry games, seen deals and a game in progress, once', async (device) => {
    const tab = await device.open({ daily: '' });
    await tab.playGame(0);
    await tab.playGame(2, '2027-01-01');
    const tiles = await device.open({ game: 'tiles' });
    await tiles.store.start();
    await tiles.playBest();
    const json = await tab.store.exportHistory();

    await onDevice(async (other) => {
      for (const storage of [other.storage, 'none']) {
        const daily = await other.open({ game: 'tiles', storage });
        expect(await daily.store.importHistory(json)).to.eql({ added: 1, skipped: 0 });
        expect(await daily.store.importHistory(json)).to.eql({ added: 0, skipped: 0 });
        expect(daily.state.record).to.eql(tiles.state.record);
        daily.set({ game: 'solo', daily: '' });
        expect(await daily.games()).to.eql(await tab.games());
        expect((await daily.playGame()).rated).to.equal(false);
      }
    })();
  });

  scenario('keep the copy of a game that got furthest', async (device) => {
    const tab = await device.open();
    await tab.store.start();
    await tab.playBest();
    const early = await tab.store.exportHistory();
    const { record } = await tab.playGame(2);

    await onDevice(async (other) => {
      other.wait(DAY);
      const there = await other.open();
      await there.store.importHistory(early);
      expect(there.state.record.reason).to.equal('time');
      await there.store.importHistory(await tab.store.exportHistory());
      await there.store.importHistory(early);
      expect(await there.games()).to.eql([record]);
    })();
  });

  it('make the same of two copies in either order, and lose no move', async () => {
    const [turn] = madeUpRecord().moves;
    const copy = (times, reason, revision) => {
      const moves = times.map((at) => ({ ...turn, at }));
      return madeUpRecord({ id: 'one', moves, reason, revision, elapsedMs: reason && 300_000 });
    };
    const describeGame = ({ moves, reason, rated }) =>
      `${moves.map(({ at }) => at)} ${reason ?? 'on'}${rated ? '' : ' practice'}`;
    for (const [a, b, ...expected] of [
      [copy([1], undefined, 2), copy([2], undefined, 2), '1 finished practice', '2 on'],
      [copy([1, 2], undefined, 3), takeBack(copy([1, 2], undefined, 4)), '1 on'],
      [copy([1, 2], undefined, 3), copy([1], 'finished', 9), '1,2 on'],
      [copy([1, 2, 3], undefined, 4), takeBack(copy([1, 2], undefined, 4)), '1,2,3 on'],
      [copy([1], 'finished', 3), copy([2, 3, 4], undefined, 4), '1 finished practice', '2,3,4 on'],
      [copy([1], 'time', 3), copy([1, 2, 3], undefined, 4), '1,2,3 on'],
      [copy([1], 'time', 9), copy([1, 2], 'finished', 4), '1,2 finished'],
      [copy([1], 'finished', 3), copy([12, 13], 'full', 3), '1 finished practice', '12,13 full'],
    ]) {
      const histories = [new GameRepository(), new GameRepository()];
      await histories[0].import([a, b], 0);
      await histories[1].import([b, a, b, a], 0);
      const [one, other] = await Promise.all(histories.map((each) => each.find(EVERY_GAME)));
      expect(one.map(describeGame).sort()).to.eql(expected);
      const withoutRevision = (game) => ({ ...game, revision: 0 });
      expect(other.map(withoutRevision)).to.eql(one.map(withoutRevision));
    }
  });

  scenario('add a game once that is twice in a file', async (device) => {
    const game = madeUpRecord();
    expect(await merge(device, readHistory(fileOf([game, game])).records)).to.equal(1);
  });

  scenario('read a file with a mark, Windows line ends and decomposed letters', async (device) => {
    const game = madeUpRecord({}, 'Á'.repeat(100));
    const pretty = JSON.stringify(JSON.parse(fileOf([game])), null, '\t');
    const tab = await device.open();
    await tab.store.importHistory(`\ufeff${pretty.replaceAll('\n', '\r\n').normalize('NFD')}`);
    expect(await tab.games()).to.eql([game]);
  });

  scenario('leave out nothing that is stored, and say what they cannot take', async (device) => {
    const [good, listed, newer] = [
      {},
      { score: 0, deal: { id: 'x', letters: 'B'.repeat(100) } },
      { version: 99, rated: false },
    ].map((fields) => madeUpRecord(fields));
    await merge(device, [good, listed, newer]);
    const json = await (await device.open()).store.exportHistory();
    expect(JSON.parse(json).games).to.eql([good]);
    expect(JSON.parse(json).unreadable).to.have.deep.members([listed, newer]);
    const there = await device.open({ storage: 'none' });
    expect(await there.store.importHistory(json)).to.eql({ added: 1, skipped: 2 });
    expect(there.heard('solo-error')[0].message).to.match(/^2 games in the file couldn’t be read/);
  });

  scenario('name what is wrong with a file, and import none of it', async (device) => {
    const { store } = await device.open();
    const good = madeUpRecord({ score: 7 });
    const after = (fields) => fileOf([good, { ...madeUpRecord(), ...fields }]);
    for (const [json, failure] of [
      ...['', 'null', '[]', '7', '<html>', undefined, {}].map((each) => [each, 'import-foreign']),
      [fileOf([good]).slice(0, -5), 'import-foreign'],
      [fileOf({}), 'import-foreign'],
      [fileOf([good], { unfinished: null }), 'import-foreign'],
      [fileOf([good], { version: 2 }), 'import-too-new'],
      [after({ version: 99 }), 'import-too-new'],
      [fileOf([good, null]), 'import-damaged 2 version'],
      [after({ score: 99 }), 'import-damaged 2 score'],
      [after({ deal: { ...good.deal, letters: '?'.repeat(100) } }), 'import-damaged 2 deal'],
      [after({ moves: [{}] }), 'import-damaged 2 moves'],
      [after({ startedOn: '31.1.2027' }), 'import-damaged 2 startedOn'],
    ]) {
      expect(await failureOf(() => readHistory(json)), json).to.equal(failure);
      expect(await failureOf(() => store.importHistory(json))).to.equal(failure.split(' ')[0]);
    }
    expect(await store.exportHistory()).to.equal(fileOf([], { unfinished: [] }));
    expect(await failureOf(() => checkHistorySize(500e6))).to.equal('no failure');
    expect(await failureOf(() => checkHistorySize(500e6 + 1))).to.equal('import-too-large 500');
  });
});
