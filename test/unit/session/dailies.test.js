import { expect, waitUntil } from '@open-wc/testing';
import fc from 'fast-check';
import { addDays } from '../../../src/common/dates.ts';
import { streakOn, summariseDailies } from '../../../src/storage/dailies.ts';
import { cancelledDailies } from '../../../src/storage/tags.ts';
import { DAY, madeUpRecord, merge, scenario } from './support.js';

const TODAY = '2027-01-31';
const daysAgo = (days) => addDays(TODAY, -days);
const run = (from, length) =>
  Array.from({ length }, (_, i) => madeUpRecord({ date: daysAgo(from + i) }));
const streak = ({ state }) => streakOn(state.dailies, state.today);

describe('a streak', () => {
  it('is the run of dates, up to today or yesterday, each played on its day or the next', () => {
    const day = fc.constantFrom('played', 'played', 'played', 'twice', 'made up', 'late', 'missed');
    const property = fc.property(fc.array(day, { maxLength: 40 }), (days) => {
      const games = days.flatMap((how, ago) => {
        const date = daysAgo(ago);
        const game = madeUpRecord({
          date,
          startedOn: addDays(date, { 'made up': 1, late: 2 }[how] ?? 0),
        });
        return { missed: [], twice: [game, game] }[how] ?? game;
      });
      const marks = days.map((how) => (how === 'late' || how === 'missed' ? '.' : 'x')).join('');
      expect(streakOn(summariseDailies(games), TODAY)).to.equal(/^\.?(x*)/.exec(marks)[1].length);
    });
    fc.assert(property, { seed: 7 });
  });

  scenario('counts neither a cancelled daily nor an older one, which is rated', async (device) => {
    const tab = await device.open({ daily: '' });
    await tab.playGame(0);
    expect((await tab.playGame(1, daysAgo(2))).rated).to.equal(true);
    expect(streak(tab)).to.equal(0);
    await tab.playGame();
    expect(streak(tab)).to.equal(1);
    device.wait(DAY);
    expect(streak(tab)).to.equal(1);
    device.wait(DAY);
    expect(streak(tab)).to.equal(0);
  });

  scenario('is mended by playing a missed day on the next, which is offered', async (device) => {
    await merge(device, run(2, 5));
    const tab = await device.open({ daily: '' });
    expect((await tab.playGame()).streak).to.equal(1);
    expect(tab.state.makeUp).to.eql({ date: daysAgo(1), streak: 5 });
    expect((await device.open({ daily: '', archive: '0' })).state.makeUp).to.equal(undefined);
    expect((await tab.playGame(1, daysAgo(1))).streak).to.equal(7);
    expect(tab.state.makeUp).to.equal(undefined);
  });

  it('is whole after a flight west, back into yesterday', () => {
    expect(streakOn(summariseDailies(run(0, 4)), daysAgo(1))).to.equal(4);
  });

  scenario('counts a daily started in the last instant of its date', async (device) => {
    const tab = await device.open({ daily: '' });
    device.wait(DAY / 2 - 1);
    const starting = tab.store.start();
    device.wait(2);
    await starting;
    expect((await tab.playGame()).record.startedOn).to.equal(TODAY);
    expect(streak(tab)).to.equal(1);
  });

  it("counts a daily that a friend's link opened early, but not one that the host did", () => {
    const early = { date: TODAY, startedOn: daysAgo(1) };
    const streakWith = (fields) =>
      streakOn(summariseDailies([...run(1, 2), madeUpRecord(fields)]), addDays(TODAY, 1));
    expect([streakWith({ ...early, challenge: 'code' }), streakWith(early)]).to.eql([3, 0]);
  });

  scenario("is each series' own", async (device) => {
    await merge(device, run(1, 30));
    const series = await device.open({ daily: '', series: 'post' });
    expect(await series.playGame()).to.include({ rated: true, streak: 1 });
    expect(series.heard('solo-start')).to.eql([
      {
        type: 'solo-start',
        game: 'solo',
        deal: series.state.record.deal.id,
        date: TODAY,
        series: 'post',
        rated: true,
        challenge: false,
      },
    ]);
    const shared = await device.open({ daily: '' });
    expect(await shared.playGame()).to.include({ rated: true, streak: 31 });
  });

  scenario('counts a special, which the rating and the record do not', async (device) => {
    const specials = JSON.stringify({ [TODAY]: { title: 'Jól', letters: 'XÐ'.repeat(50) } });
    const tab = await device.open({ daily: '', specials });
    await tab.store.start();
    await tab.store.play({ from: 0, to: 1 });
    await tab.store.finish();
    expect(tab.heard('solo-end')[0]).to.include({
      streak: 1,
      rated: false,
      rating: null,
      best: null,
    });
  });

  scenario('of any length follows play, import and erasing', async (device) => {
    await merge(device, run(1, 100));
    const tab = await device.open({ daily: '' });
    const reaches = (days) => waitUntil(() => streak(tab) === days, `${days}`, { timeout: 30_000 });
    await reaches(100);
    await tab.playGame();
    expect(streak(tab)).to.equal(101);
    await merge(device, run(101, 50));
    await tab.refresh();
    await reaches(151);
    await tab.store.eraseHistory();
    expect(streak(tab)).to.equal(0);
  });
});

describe("a date's result", () => {
  scenario(
    'is missing from a cancelled daily, which is known to have been seen',
    async (device) => {
      const tab = await device.open({ daily: '' });
      await tab.playGame(0);
      expect(tab.state.dailies.results.size).to.equal(0);
      const seen = await tab.store.findGames(cancelledDailies(tab.state.category));
      expect(seen.map(({ deal }) => deal.date)).to.eql([TODAY]);
    },
  );

  scenario('stays played when its board has been dealt anew', async (device) => {
    await merge(device, run(0, 1));
    const tab = await device.open({ daily: '' });
    expect(tab.state.nextIsRated).to.equal(false);
    expect((await tab.playGame()).rated).to.equal(false);
  });

  scenario('is the first try', async (device) => {
    const tab = await device.open({ daily: '' });
    const first = await tab.playGame(1);
    expect((await tab.playGame(3)).rated).to.equal(false);
    expect((await device.open({ daily: '' })).state.dailies.results.get(TODAY)).to.eql(
      first.record,
    );
  });
});

describe('coming back', () => {
  const UNTIMED = { game: 'tiles', daily: '' };

  scenario("offers an old untimed daily beside today's, and loses neither", async (device) => {
    const first = await device.open(UNTIMED);
    await first.store.start();
    await first.playBest();
    const left = first.state.record;
    first.store.disconnect();
    device.wait(3 * DAY);
    const tab = await device.open({ ...UNTIMED, archive: '0' });
    expect(tab.state).to.deep.include({ phase: 'ready', unfinished: left });
    expect((await tab.playGame()).date).to.equal(daysAgo(-3));
    await tab.store.start(TODAY);
    expect(tab.state).to.deep.include({ record: left, unfinished: undefined });
    await tab.playBest();
    expect((await device.open(UNTIMED)).state.record.moves).to.have.length(2);
  });

  scenario('leaves a daily on show at midnight, and puts it aside overnight', async (device) => {
    const tab = await device.open(UNTIMED);
    device.wait(DAY / 2 - 60_000);
    await tab.store.start();
    await tab.playBest();
    device.wait(120_000);
    await tab.refresh();
    expect(tab.state).to.include({ phase: 'playing', hasNewDaily: true });
    device.wait(DAY / 3);
    await tab.refresh();
    expect([tab.state.phase, tab.state.unfinished.deal.date]).to.eql(['ready', TODAY]);
  });

  scenario("says on yesterday's result that a new board is there", async (device) => {
    const tab = await device.open({ daily: '' });
    await tab.playGame();
    expect(tab.state.hasNewDaily).to.equal(false);
    device.wait(DAY);
    expect(tab.state.hasNewDaily).to.equal(true);
    await tab.store.declineChallenge();
    expect([tab.state.phase, tab.state.next.date]).to.eql(['ready', daysAgo(-1)]);
  });

  for (const moves of [0, 1]) {
    scenario(`records yesterday's game of ${moves} moves, and shows today's`, async (device) => {
      const first = await device.open({ daily: '' });
      await first.store.start();
      if (moves) await first.playBest();
      first.store.disconnect();
      device.wait(DAY);
      const tab = await device.open({ daily: '' });
      expect(tab.state).to.include({ phase: 'ready', expired: false, nextIsRated: true });
      expect(tab.heard('solo-end').map(({ date, reason }) => [date, reason])).to.eql([
        [TODAY, moves ? 'time' : 'cancelled'],
      ]);
    });
  }

  scenario('takes a player of one mode for a regular in all', async (device) => {
    const tab = await device.open({ 'time-limit': 'none' });
    expect(tab.state.isNew).to.equal(true);
    await tab.playGame();
    expect((await device.open({ 'time-limit': '60' })).state.isNew).to.equal(false);
    expect((await device.open({ game: 'tiles' })).state.isNew).to.equal(true);
  });
});
