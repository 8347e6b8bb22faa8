import { expect } from '@open-wc/testing';
import { dealId } from '../../../src/records/record.ts';
import { checkHistorySize } from '../../../src/history/transfer.ts';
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
