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
const streak = ({ lobby }) => streakOn(lobby.dailies, lobby.today);

describe('a streak', () => {
  it('is the run of dates, up to today or yesterday, each played on its day', () => {
    const day = fc.constantFrom('played', 'played', 'played', 'twice', 'late', 'missed');
    const property = fc.property(fc.array(day, { maxLength: 40 }), (days) => {
      const games = days.flatMap((how, ago) => {
        const date = daysAgo(ago);
        const game = madeUpRecord({ date, ...(how === 'late' && { startedOn: addDays(date, 1) }) });
        return { missed: [], twice: [game, game] }[how] ?? game;
      });
      const marks = days.map((how) => (how === 'played' || how === 'twice' ? 'x' : '.')).join('');
      expect(streakOn(summariseDailies(games), TODAY)).to.equal(/^\.?(x*)/.exec(marks)[1].length);
    });
    fc.assert(property, { seed: 7 });
  });

  scenario('counts neither a cancelled daily nor a past one, which is rated', async (device) => {
    const tab = await device.open({ daily: '' });
    await tab.playGame(0);
    expect((await tab.playGame(1, daysAgo(1))).rated).to.equal(true);
    expect(streak(tab)).to.equal(0);
    await tab.playGame();
    expect(streak(tab)).to.equal(1);
    device.wait(DAY);
    expect(streak(tab)).to.equal(1);
    device.wait(DAY);
    expect(streak(tab)).to.equal(0);
  });

  scenario('counts a daily started in the last instant of its date', async (device) => {
    const tab = await device.open({ daily: '' });
    device.wait(DAY / 2 - 1);
    const starting = tab.lobby.start();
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
    await merge(device.history(), run(1, 30));
    const series = await device.open({ daily: '', series: 'post' });
    expect(await series.playGame()).to.include({ rated: true, streak: 1 });
    expect(series.heard('solo-start')).to.eql([
      { type: 'solo-start', date: TODAY, series: 'post', rated: true, challenge: false },
    ]);
    const shared = await device.open({ daily: '' });
    expect(await shared.playGame()).to.include({ rated: true, streak: 31 });
  });

  scenario('counts a special, which the rating and the record do not', async (device) => {
    const tab = await device.open({ daily: '' });
    const special = { title: 'Jól', words: [] };
    const letters = 'XÐ'.repeat(50);
    await tab.session.start({ limitMs: 300_000, target: null, date: TODAY, letters, special });
    await tab.session.play({ from: 0, to: 1 });
    await tab.session.finish();
    expect(tab.heard('solo-end')[0]).to.include({
      streak: 1,
      rated: false,
      rating: null,
      best: null,
    });
  });

  scenario('of any length follows play, import and erasing', async (device) => {
    await merge(device.history(), run(1, 100));
    const tab = await device.open({ daily: '' });
    tab.history.subscribe(() => tab.lobby.update());
    const reaches = (days) => waitUntil(() => streak(tab) === days, `${days}`, { timeout: 30_000 });
    await reaches(100);
    await tab.playGame();
    expect(streak(tab)).to.equal(101);
    await merge(tab.history, run(101, 50));
    await tab.lobby.restore();
    await reaches(151);
    await tab.lobby.erase();
    expect(streak(tab)).to.equal(0);
  });
});

describe("a date's result", () => {
  scenario(
    'is missing from a cancelled daily, which is known to have been seen',
    async (device) => {
      const tab = await device.open({ daily: '' });
      await tab.playGame(0);
      expect(tab.lobby.dailies.results.size).to.equal(0);
      const seen = await tab.history.find(cancelledDailies(tab.lobby.category));
      expect(seen.map(({ deal }) => deal.date)).to.eql([TODAY]);
    },
  );

  scenario('is the first try', async (device) => {
    const tab = await device.open({ daily: '' });
    const first = await tab.playGame(1);
    expect((await tab.playGame(3)).rated).to.equal(false);
    expect((await device.open({ daily: '' })).lobby.dailies.results.get(TODAY)).to.eql(
      first.record,
    );
  });
});
