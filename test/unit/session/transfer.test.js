import { expect } from '@open-wc/testing';
import { dealId } from '../../../src/records/record.ts';
import { EVERY_GAME } from '../../../src/storage/tags.ts';
import { checkHistorySize } from '../../../src/storage/transfer.ts';
import { DAY, failureOf, madeUpRecord as anyRecord, onDevice, scenario } from './support.js';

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
    await tiles.lobby.start();
    await tiles.playBest();
    const json = await tab.history.export();

    await onDevice(async (other) => {
      for (const history of [other.history(), other.memory()]) {
        expect(await history.import(json)).to.equal(1);
        expect(await history.import(json)).to.equal(0);
        const open = (attributes) => other.open(attributes, { history });
        expect((await open({ game: 'tiles' })).session.record).to.eql(tiles.session.record);
        const daily = await open({ daily: '' });
        expect(await daily.games()).to.eql(await tab.games());
        expect((await daily.playGame()).rated).to.equal(false);
      }
    })();
  });

  scenario('keep the copy of a game that got furthest', async (device) => {
    const tab = await device.open();
    await tab.lobby.start();
    await tab.playBest();
    const early = await tab.history.export();
    const { record } = await tab.playGame(2);

    await onDevice(async (other) => {
      other.wait(DAY);
      await other.history().import(early);
      const there = await other.open();
      expect(there.session.record.reason).to.equal('time');
      await there.history.import(await tab.history.export());
      await there.history.import(early);
      expect(await there.games()).to.eql([record]);
    })();
  });

  scenario('make the same of two copies in either order, and lose no result', async (device) => {
    const [turn] = madeUpRecord().moves;
    const copy = (times, reason, revision) => {
      const moves = times.map((at) => ({ ...turn, at }));
      return madeUpRecord({ id: 'one', moves, reason, revision, elapsedMs: reason && 300_000 });
    };
    const describeGame = ({ moves, reason, rated }) =>
      `${moves.map(({ at }) => at)} ${reason ?? 'on'}${rated ? '' : ' practice'}`;
    for (const [a, b, ...expected] of [
      [copy([1], undefined, 2), copy([2], undefined, 2), '2 on'],
      [copy([1, 2], undefined, 3), copy([1], undefined, 4), '1 on'],
      [copy([1], 'finished', 3), copy([2, 3, 4], undefined, 4), '1 finished'],
      [copy([1], 'time', 3), copy([1, 2, 3], undefined, 4), '1,2,3 time'],
      [copy([1], 'time', 9), copy([1, 2], 'finished', 4), '1,2 finished'],
      [copy([1], 'finished', 3), copy([12, 13], 'full', 3), '1 finished practice', '12,13 full'],
    ]) {
      const histories = [device.memory(), device.memory()];
      await histories[0].import(fileOf([a, b]));
      await histories[1].import(fileOf([b, a, b, a]));
      const [one, other] = await Promise.all(histories.map((each) => each.find(EVERY_GAME)));
      expect(one.map(describeGame).sort()).to.eql(expected);
      const withoutRevision = (game) => ({ ...game, revision: 0 });
      expect(other.map(withoutRevision)).to.eql(one.map(withoutRevision));
    }
  });

  scenario('add a game once that is twice in a file', async (device) => {
    const game = madeUpRecord();
    expect(await device.history().import(fileOf([game, game]))).to.equal(1);
  });

  scenario('read a file with a mark, Windows line ends and decomposed letters', async (device) => {
    const game = madeUpRecord({}, 'Á'.repeat(100));
    const pretty = JSON.stringify(JSON.parse(fileOf([game])), null, '\t');
    const tab = await device.open();
    await tab.history.import(`\ufeff${pretty.replaceAll('\n', '\r\n').normalize('NFD')}`);
    expect(await tab.games()).to.eql([game]);
  });

  scenario('name what is wrong with a file, and import none of it', async (device) => {
    const history = device.history();
    const good = madeUpRecord({ score: 7 });
    const after = (fields) => fileOf([good, { ...madeUpRecord(), ...fields }]);
    for (const [json, failure] of [
      ...['', 'null', '[]', '7', '<html>', undefined, {}].map((each) => [each, 'import-foreign']),
      [fileOf([good]).slice(0, -5), 'import-foreign'],
      [fileOf({}), 'import-foreign'],
      [fileOf([good], { unfinished: null }), 'import-foreign'],
      [fileOf([good], { version: 2 }), 'import-too-new'],
      [after({ version: 3 }), 'import-too-new'],
      [fileOf([good, null]), 'import-damaged 2 version'],
      [after({ score: 99 }), 'import-damaged 2 score'],
      [after({ deal: { ...good.deal, letters: '?'.repeat(100) } }), 'import-damaged 2 deal'],
      [after({ moves: [{}] }), 'import-damaged 2 moves'],
      [after({ startedOn: '31.1.2027' }), 'import-damaged 2 startedOn'],
    ]) {
      expect(await failureOf(() => history.import(json)), json).to.equal(failure);
    }
    expect(await history.export()).to.equal(fileOf([], { unfinished: [] }));
    expect(await failureOf(() => checkHistorySize(500e6))).to.equal('no failure');
    expect(await failureOf(() => checkHistorySize(500e6 + 1))).to.equal('import-too-large 500');
  });
});
