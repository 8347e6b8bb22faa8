import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { EVERY_GAME } from '../../../src/storage/tags.ts';
import { gate, MINUTE, onDevice, scenario, withoutRanks } from './support.js';

const swap = (number) => ({ from: number * 2, to: number * 2 + 1 });
const movesOf = ({ moves }) => moves.map(({ move }) => move);

describe('one game in several hands', () => {
  it('holds just the acknowledged moves, however three tabs interleave', async () => {
    const action = fc.record({
      tab: fc.nat(2),
      kind: fc.constantFrom('play', 'play', 'play', 'play', 'play', 'refresh', 'start', 'finish'),
      pair: fc.nat(30),
      wait: fc.constantFrom(0, 0, 0, 1000, 2 * MINUTE),
      settle: fc.boolean(),
    });
    const check = onDevice(async (device, actions) => {
      const tabs = await Promise.all([0, 1, 2].map(() => device.open({}, withoutRanks)));
      await Promise.all(tabs.map(({ store }) => store.start()));
      const work = [];
      for (const { tab, kind, pair, wait, settle } of actions) {
        const { store, refresh } = tabs[tab];
        work.push(kind === 'refresh' ? refresh() : store[kind](kind === 'play' && swap(pair)));
        device.wait(wait);
        if (settle) await work.at(-1);
      }
      const acknowledged = (await Promise.all(work)).filter((answer) => answer?.move);
      for (const { store, refresh } of tabs) await refresh().then(() => store.finish());

      const games = await tabs[0].games();
      const heard = (type) => tabs.flatMap((tab) => tab.heard(type));
      expect(games.flatMap(({ moves }) => moves)).to.have.deep.members(acknowledged);
      expect(heard('solo-score')).to.have.length(acknowledged.length);
      expect(heard('solo-start')).to.have.length(
        (await tabs[0].store.findGames(EVERY_GAME)).length,
      );
      const told = heard('solo-end').flatMap(({ record }) => record?.id ?? []);
      expect(told).to.have.members(games.map(({ id }) => id));
      for (const game of games) tabs[0].expectVerified(game);
    });
    const actions = fc.array(action, { minLength: 10, maxLength: 25 });
    await fc.assert(fc.asyncProperty(actions, check), { seed: 3, numRuns: 25 });
  });

  scenario('starts once when Start is pressed twice here and once there', async (device) => {
    const [here, there] = [await device.open(), await device.open()];
    await Promise.all([here.store.start(), here.store.start(), there.store.start()]);
    expect(here.state.record).to.eql(there.state.record);
    expect([...here.events, ...there.events]).to.have.length(1);
  });

  scenario('is finished, not cancelled, by a tab that missed the first move', async (device) => {
    const here = await device.open();
    await here.store.start();
    const there = await device.open();
    await here.playBest();
    await there.store.finish();
    expect(there.state.record).to.include({ reason: 'finished' });
    expect((await here.playBest()).code).to.equal('not-playing');
    expect(await here.games()).to.eql([there.state.record]);
  });

  for (const storage of [{}, { storage: 'none' }]) {
    const where = storage.storage ? 'memory' : 'the database';
    scenario(`passes to new attributes with the move under way, in ${where}`, async (device) => {
      const slow = gate();
      const tab = await device.open(storage, slow);
      await tab.store.start();
      const underWay = tab.store.play(swap(0));
      tab.set({ 'time-limit': '60' });
      await device.repository().find(EVERY_GAME);
      slow.open();
      await Promise.all([tab.store.ready(), underWay]);
      expect(movesOf(tab.state.record)).to.eql([swap(0)]);
    });
  }

  scenario('is drawn as soon as it is judged, and counted once it is saved', async (device) => {
    const tab = await device.open();
    await tab.store.start();
    const seen = [];
    tab.store.subscribe(({ landed, record }) => {
      if (landed) seen.push([record.moves.length, tab.heard('solo-score').length]);
    });
    await tab.playBest();
    expect([seen[0], seen.at(-1)[0]]).to.eql([[0, 0], 1]);
  });

  scenario('goes from memory to the next storage, and to no other', async (device) => {
    const tab = await device.open();
    tab.set({ storage: 'none' });
    await tab.store.start();
    tab.set({ storage: `${device.storage} next` });
    expect(await tab.store.findGames(EVERY_GAME)).to.eql([tab.state.record]);
    tab.set({ storage: device.storage });
    expect(await tab.store.findGames(EVERY_GAME)).to.eql([]);
  });

  scenario('is stored again by its tab when another erases the history', async (device) => {
    const playing = await device.open({ game: 'tiles' });
    await playing.store.start();
    await playing.playBest();
    await (await device.open()).store.eraseHistory();
    await playing.refresh();
    expect((await device.open({ game: 'tiles' })).state.record).to.eql(playing.state.record);
  });

  scenario('keeps all its moves if a tab that could not save comes back', async (device) => {
    const tab = await device.open();
    await tab.store.start();
    tab.set({ storage: 'none' });
    for (let made = 0; made < 3; made++) await tab.playBest();
    await tab.store.finish();
    device.wait(10 * MINUTE);
    const other = await device.open();
    expect(other.heard('solo-end')[0].reason).to.equal('cancelled');
    tab.set({ storage: device.storage });
    await tab.refresh();
    expect(await other.games()).to.eql([tab.heard('solo-end')[0].record]);
  });
});
