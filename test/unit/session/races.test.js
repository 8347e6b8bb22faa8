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
      // A game that ran out over a minute ago is recorded by the next Start, with no event.
      const abandoned = [];
      for (const { history, session } of tabs) {
        const save = history.games.save.bind(history.games);
        history.games.save = async (record) => {
          const isOnShow = record.id === session.record?.id;
          const saved = await save(record);
          if (saved.isOurs && !isOnShow && record.moves.length) abandoned.push(record.id);
          return saved;
        };
      }
      await Promise.all(tabs.map(({ lobby }) => lobby.start()));
      const work = [];
      for (const { tab, kind, pair, wait, settle } of actions) {
        const { session, lobby } = tabs[tab];
        work.push(kind === 'start' ? lobby.start() : session[kind](kind === 'play' && swap(pair)));
        device.wait(wait);
        if (settle) await work.at(-1);
      }
      const acknowledged = (await Promise.all(work)).filter((answer) => answer?.move);
      for (const { session } of tabs) await session.refresh().then(() => session.finish());

      const games = await tabs[0].games();
      const heard = (type) => tabs.flatMap((tab) => tab.heard(type));
      expect(games.flatMap(({ moves }) => moves)).to.have.deep.members(acknowledged);
      expect(heard('solo-score')).to.have.length(acknowledged.length);
      expect(heard('solo-start')).to.have.length((await tabs[0].history.find(EVERY_GAME)).length);
      const told = heard('solo-end').flatMap(({ record }) => record?.id ?? []);
      expect([...told, ...abandoned]).to.have.members(games.map(({ id }) => id));
      for (const game of games) tabs[0].expectVerified(game);
    });
    const actions = fc.array(action, { minLength: 10, maxLength: 25 });
    await fc.assert(fc.asyncProperty(actions, check), { seed: 3, numRuns: 25 });
  });

  scenario('starts once when Start is pressed twice here and once there', async (device) => {
    const [here, there] = [await device.open(), await device.open()];
    await Promise.all([here.lobby.start(), here.lobby.start(), there.lobby.start()]);
    expect(here.session.record).to.eql(there.session.record);
    expect([...here.events, ...there.events]).to.have.length(1);
  });

  scenario('is finished, not cancelled, by a tab that missed the first move', async (device) => {
    const here = await device.open();
    await here.lobby.start();
    const there = await device.open();
    await here.playBest();
    await there.session.finish();
    expect(there.session.record).to.include({ reason: 'finished' });
    expect((await here.playBest()).code).to.equal('not-playing');
    expect(await here.games()).to.eql([there.session.record]);
  });

  for (const where of ['the database', 'memory']) {
    scenario(`passes to a new session with the move under way, in ${where}`, async (device) => {
      const history = where === 'memory' ? device.memory() : device.history();
      const slow = gate();
      const old = await device.open({}, { history, ...slow });
      await old.lobby.start();
      const underWay = old.session.play(swap(0));
      const opening = device.open({ 'time-limit': '60' }, { history });
      await device.history().find(EVERY_GAME);
      slow.open();
      const [{ session }] = await Promise.all([opening, underWay]);
      expect(movesOf(session.record)).to.eql([swap(0)]);
    });
  }

  scenario('goes from memory to the next storage, and to no other', async (device) => {
    const tab = await device.open();
    tab.history.use(undefined);
    await tab.lobby.start();
    tab.history.use(`${device.storage} next`);
    await tab.session.refresh();
    expect(await tab.history.find(EVERY_GAME)).to.eql([tab.session.record]);
    tab.history.use(device.storage);
    expect(await tab.history.find(EVERY_GAME)).to.eql([]);
  });

  scenario('is stored again by its tab when another erases the history', async (device) => {
    const playing = await device.open({ game: 'tiles' });
    await playing.lobby.start();
    await playing.playBest();
    await (await device.open()).lobby.erase();
    await playing.lobby.restore();
    expect((await device.open({ game: 'tiles' })).session.record).to.eql(playing.session.record);
  });

  scenario('keeps all its moves if a tab that could not save comes back', async (device) => {
    const tab = await device.open();
    await tab.lobby.start();
    tab.history.use(undefined);
    for (let made = 0; made < 3; made++) await tab.playBest();
    await tab.session.finish();
    device.wait(10 * MINUTE);
    const other = await device.open();
    expect(other.session.record.reason).to.equal('cancelled');
    tab.history.use(device.storage);
    await tab.lobby.restore();
    expect(await other.games()).to.eql([tab.heard('solo-end')[0].record]);
  });
});
