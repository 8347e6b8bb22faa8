import { expect } from '@open-wc/testing';
import { icelandic } from '../../../src/lexicon/alphabets/is.ts';
import { dealBoard } from '../../../src/games/deal.ts';
import { scenario } from './support.js';

const PRACTICE = { rated: false, rating: null, best: null, isBest: false };

describe('practice', () => {
  for (const [what, attributes] of [
    ['untimed Sóló', { 'time-limit': 'none' }],
    ["an editor's board", { letters: dealBoard(icelandic, 'editor') }],
  ]) {
    scenario(`${what} is kept in the history, and out of the rating`, async (device) => {
      const tab = await device.open(attributes);
      const end = await tab.playGame();
      expect(end).to.include(PRACTICE);
      expect(await tab.games()).to.eql([end.record]);
      tab.expectVerified();
    });
  }

  scenario('untimed Sóló can be chosen at the start', async (device) => {
    const tab = await device.open();
    await tab.store.chooseMode(tab.store.settings.modes[1]);
    expect(await tab.playGame()).to.include(PRACTICE);
  });

  for (const [attributes, expected] of [
    [{}, [true, true]],
    [{ seed: 'one' }, [true, false]],
    [{ daily: '' }, [true, false]],
    [{ game: 'tiles', daily: '' }, [true, false]],
    [{ 'time-limit': 'none' }, [false, false]],
    [{ letters: dealBoard(icelandic, 'editor') }, [false, false]],
  ]) {
    scenario(`is known before the start, with [${Object.keys(attributes)}]`, async (device) => {
      for (const rated of expected) {
        const widget = await device.open(attributes);
        expect(widget.state.nextIsRated).to.equal(rated);
        await widget.store.start();
        expect(widget.state.record.rated).to.equal(rated);
        await widget.store.finish();
      }
    });
  }

  for (const over of [false, true]) {
    scenario(
      `is what a seen deal becomes, ${over ? 'over' : 'in play'}, once storage is allowed`,
      async (device) => {
        const { record } = await (await device.open({ daily: '' })).playGame(1);
        const tab = await device.open({ daily: '', storage: 'none' });
        await tab.store.start();
        await tab.playBest();
        if (over) await tab.store.finish();
        tab.set({ storage: device.storage });
        if (!over) await tab.playBest();
        await tab.store.finish();
        await tab.refresh();
        expect((await tab.games()).map(({ rated }) => rated).sort()).to.eql([false, true]);
        expect(tab.state.standing.best).to.equal(record.score);
      },
    );
  }

  scenario('untimed tile solitaire is rated', async (device) => {
    expect((await (await device.open({ game: 'tiles' })).playGame()).rated).to.equal(true);
  });

  for (const [how, see] of Object.entries({
    played: (tab) => tab.playGame(),
    cancelled: (tab) => tab.playGame(0),
    'left in progress': (tab) => tab.store.start(),
  })) {
    scenario(`a deal is practice once it has been ${how}, under any clock`, async (device) => {
      await see(await device.open({ daily: '', 'time-limit': 'none' }));
      expect(await (await device.open({ daily: '2027-01-31' })).playGame()).to.include(PRACTICE);
      expect((await (await device.open({ daily: '2027-01-30' })).playGame()).rated).to.equal(true);
    });
  }
});

describe('cancelling', () => {
  scenario('before the first move leaves no game', async (device) => {
    const tab = await device.open();
    const end = await tab.playGame(0);
    expect(end).to.include({ ...PRACTICE, reason: 'cancelled', score: 0, record: null });
    expect(await tab.games()).to.eql([]);
    expect((await device.open()).state.record).to.equal(undefined);
  });

  scenario('is past after a move of no points', async (device) => {
    const tab = await device.open({ game: 'tiles' });
    await tab.store.start();
    await tab.store.play({ exchange: tab.state.position.rack });
    await Promise.all([tab.store.finish(), tab.store.finish()]);
    expect(tab.heard('solo-end')).to.have.length(1);
    expect(tab.heard('solo-end')[0]).to.include({ reason: 'finished', rated: true, rating: 0 });
  });
});

describe('undo', () => {
  for (const game of ['solo', 'tiles']) {
    scenario(`takes a move of ${game} out of the record, for good`, async (device) => {
      const tab = await device.open({ game, seed: 'undo' });
      await tab.playGame(0);
      await tab.store.start();
      const kept = await tab.playBest();
      const { position } = tab.state;
      await tab.playBest();
      await tab.store.undo();
      expect(tab.heard('solo-undo')).to.eql([
        { type: 'solo-undo', game, deal: tab.state.record.deal.id, total: kept.points },
      ]);
      const widget = await device.open({ game, seed: 'undo' });
      expect(widget.state.position).to.eql(position);
      await widget.store.finish();
      expect(widget.state.record.moves).to.eql([kept]);
      tab.expectVerified(widget.state.record);
    });
  }

  scenario('does nothing in a rated game', async (device) => {
    const tab = await device.open();
    await tab.store.start();
    await tab.playBest();
    await tab.store.undo();
    expect(tab.state.record.moves).to.have.length(1);
    expect(tab.heard('solo-undo')).to.eql([]);
  });
});
