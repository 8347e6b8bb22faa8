import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { stopwatch } from '../../../src/session/stopwatch.ts';
import { DAY, gate, MINUTE, scenario } from './support.js';

const LIMIT = 5 * MINUTE;

describe('the stopwatch', () => {
  it('counts all the time that passes, awake or asleep, however the clock is set back', () => {
    const step = fc.tuple(
      fc.constantFrom('run', 'sleep', 'set back'),
      fc.integer({ min: 1000, max: DAY }),
    );
    const property = fc.property(fc.array(step), (steps) => {
      let [wall, steady, passed] = [10 * DAY, 0, 0];
      const elapsed = stopwatch({ wall: () => wall, steady: () => steady }, wall, 0);
      for (const [kind, ms] of steps) {
        wall += kind === 'set back' ? -ms : ms;
        if (kind === 'run') steady += ms;
        if (kind !== 'set back') passed += ms;
        expect(elapsed()).to.equal(passed);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('does not creep when the two clocks round differently', () => {
    let time = 0;
    const clocks = { wall: () => Math.floor(time / 100) * 100, steady: () => time };
    const elapsed = stopwatch(clocks, 0, 0);
    for (; time < LIMIT; time += 17) elapsed();
    expect(elapsed()).to.equal(time);
  });
});

describe('a timed game', () => {
  scenario('counts a move made before 0:00 whose answer comes later', async (device) => {
    const slow = gate();
    const tab = await device.open({ seed: 'clock' }, slow);
    await tab.store.start();
    const move = await tab.bestMove();
    device.wait(LIMIT - 1);
    const played = tab.store.play(move);
    device.wait(5000);
    const expiry = tab.checkClock();
    slow.open();
    await expiry;
    const { at, points } = await played;
    expect(at).to.equal(LIMIT - 1);
    expect(tab.events.map(({ type }) => type)).to.eql(['solo-start', 'solo-score', 'solo-end']);
    expect(tab.state.record).to.include({ reason: 'time', score: points, elapsedMs: LIMIT });
    tab.expectVerified();
  });

  scenario('counts a last move that waits behind a look at the store', async (device) => {
    const tab = await device.open({ seed: 'clock' });
    await tab.store.start();
    const move = await tab.bestMove();
    device.wait(LIMIT - 1);
    const work = [tab.refresh(), tab.store.play(move)];
    device.wait(2);
    const [, { points }] = await Promise.all(work);
    expect(tab.heard('solo-end').map(({ score }) => score)).to.eql([points]);
  });

  for (const earlier of [0, 1]) {
    scenario(`counts move ${earlier + 1} though another tab calls time first`, async (device) => {
      const other = await device.open({ seed: 'clock' });
      await other.store.start();
      if (earlier) await other.playBest();
      const slow = gate();
      const tab = await device.open({ seed: 'clock' }, slow);
      const move = await tab.bestMove();
      device.wait(LIMIT - 1);
      const played = tab.store.play(move);
      device.wait(1);
      await other.checkClock();
      slow.open();
      expect((await played).move).to.eql(move);
      const games = await other.games();
      expect(games.map(({ moves, reason }) => [moves.length, reason])).to.eql([
        [earlier + 1, 'time'],
      ]);
      tab.expectVerified(games[0]);
      expect([...tab.events, ...other.events].filter(({ record }) => record)).to.have.length(1);
    });
  }

  scenario('refuses a move made at 0:00, before any timer has fired', async (device) => {
    const tab = await device.open();
    await tab.store.start();
    const { points } = await tab.playBest();
    device.wait(LIMIT);
    expect((await tab.playBest()).code).to.equal('not-playing');
    expect((await tab.playBest()).code).to.equal('not-playing');
    expect(tab.state.record).to.include({ reason: 'time', score: points });
  });

  scenario('ends by time if Finish or Undo comes after 0:00', async (device) => {
    for (const action of ['finish', 'undo']) {
      const tab = await device.open({ letters: 'ASKUR'.repeat(20) });
      await tab.store.start();
      await tab.store.play({ from: 0, to: 1 });
      device.wait(LIMIT);
      await tab.store[action]();
      expect(tab.state.record.reason).to.equal('time');
      tab.expectVerified();
    }
  });

  scenario('is cancelled when the time runs out with no move', async (device) => {
    const tab = await device.open();
    await tab.store.start();
    device.wait(LIMIT);
    await tab.checkClock();
    expect(tab.heard('solo-end')[0]).to.include({ reason: 'cancelled', record: null });
    expect(await tab.games()).to.eql([]);
  });

  scenario('resumes no earlier than its last move if the clock was set back', async (device) => {
    const tab = await device.open();
    await tab.store.start();
    device.wait(MINUTE);
    await tab.playBest();
    tab.store.disconnect();
    device.wall -= DAY;
    const widget = await device.open();
    expect(widget.state.elapsedMs).to.equal(MINUTE);
    device.wait(LIMIT - MINUTE);
    await widget.checkClock();
    expect(widget.state.record.reason).to.equal('time');
  });

  scenario('that ran out on another page is recorded before the next starts', async (device) => {
    const left = await device.open({ seed: 'left behind' });
    await left.store.start();
    const { points } = await left.playBest();
    left.store.disconnect();
    device.wait(DAY);
    const tab = await device.open();
    await tab.store.start();
    expect(tab.heard('solo-end')).to.have.length(1);
    expect(tab.heard('solo-end')[0]).to.include({ rating: points, elapsedMs: LIMIT });
    const [record] = await tab.games();
    expect(record.reason).to.equal('time');
    tab.expectVerified(record);
  });
});
