import {
  clock,
  DAY,
  emulate,
  engine,
  expect,
  find,
  heard,
  HOUR,
  lexicons,
  nthEvent,
  open,
  playGame,
  reopen,
  screenText,
  sees,
  started,
  tap,
  until,
} from './support/index.js';

/** A date's deal is for good: a change here gives readers of old articles and links another game. */
const PINNED = {
  '2027-01-31': [
    'cde87e2e4885e228 NTOUERÉ',
    '050fcc75da7873c6 RSBPIPS',
    '784f062a0af15344 OHSONBI',
  ],
  '2027-02-01': [
    // The date's first Icelandic board spelt a slur.
    '4e6dceecc9245011 UDÓÝKNN',
    '07732aa0961a8dfb ELESKRK',
    '130a7900ce1c0623 MILDUAR',
  ],
  '2028-02-29': [
    'a76e39787ea627cc IFRÞGRÉ',
    '551cc110722030ab HKCOYGI',
    '0b230a3a75551029 LAECAUE',
  ],
};
const KINDS = ['game="solo"', 'lexicon="en"', 'game="tiles"'];

/** Starts a new widget, and gives the date, id and first letters of its deal. */
async function dealOf(attributes) {
  const game = await started(`${attributes} storage="none"`);
  const [{ deal }] = JSON.parse(await game.exportHistory()).unfinished;
  game.remove();
  return `${deal.date} ${deal.id} ${deal.letters.slice(0, 7)}`;
}

async function openAt(time, zone = 'UTC', attributes = '') {
  await emulate({ zone });
  clock.set(time);
  return open(`daily ${attributes}`);
}

describe('the deal of a date', () => {
  it('is its pinned one where the host names it, even before its day', async () => {
    clock.set('2026-06-01T12:00Z');
    for (const [date, deals] of Object.entries(PINNED)) {
      for (const [index, kind] of KINDS.entries()) {
        expect(await dealOf(`${kind} daily="${date}"`)).to.equal(`${date} ${deals[index]}`);
      }
    }
  });

  it('is the same in every zone, the reader’s or the host’s', async () => {
    for (const [zone, time, date] of [
      ['Atlantic/Reykjavik', '2027-01-31T23:59:59.999Z', '2027-01-31'],
      ['Atlantic/Reykjavik', '2027-02-01T00:00Z', '2027-02-01'],
      ['Pacific/Kiritimati', '2027-01-30T10:00Z', '2027-01-31'],
      ['Pacific/Kiritimati', '2027-01-31T10:00Z', '2027-02-01'],
      ['Pacific/Pago_Pago', '2027-02-01T10:59Z', '2027-01-31'],
      ['Asia/Kathmandu', '2028-02-28T18:15Z', '2028-02-29'],
    ]) {
      const expected = `${date} ${PINNED[date][0]}`;
      clock.set(time);
      await emulate({ zone });
      expect(await dealOf('daily'), `${zone} ${time}`).to.equal(expected);
      await emulate({ zone: 'America/Denver' });
      expect(await dealOf(`daily time-zone="${zone}"`)).to.equal(expected);
    }
  });
});

describe('the daily', () => {
  for (const name of ['solo', 'tiles']) {
    it(`of ${name} counts the first try, and shows it and the wait to a returning reader`, async () => {
      const first = await playGame(await openAt('2027-01-31T20:30Z', 'UTC', `game="${name}"`), 1);
      // Setting the clock back doesn't make a second try the first.
      clock.set('2027-01-31T19:30Z');
      const again = await reopen();
      await sees('Start · Practice');
      const second = await playGame(again, 3);
      expect(second.score).to.be.above(first.score);
      expect(first.rated).to.equal(true);
      expect(second).to.include({
        rated: false,
        deal: first.deal,
        rating: first.score,
        best: first.score,
      });

      const game = await reopen(2 * HOUR);
      await sees('Next board in 2 h 30 min');
      await sees('1 day in a row');
      await tap(`Your result: ${first.score} points`);
      await sees('Share with a friend');
      expect(game.snapshot.score).to.equal(first.score);
      expect(heard('solo-end')).to.eql([]);
    });
  }

  it('is practice after a cancelled try, which has shown the deal', async () => {
    const game = await open('daily');
    expect(await playGame(game, 0)).to.include({ reason: 'cancelled' });
    expect(await playGame(game, 1)).to.include({ rated: false });
  });

  it('moves on at midnight on a start screen left open, and missed days end the streak', async () => {
    await playGame(await openAt('2027-01-31T23:58:30Z'));
    await tap('Menu');
    clock.set('2027-01-31T23:59:30Z');
    await sees('Next board in 0 h 1 min');
    clock.set('2027-02-01T00:00:30Z');
    await sees('1 February 2027');
    expect(screenText()).not.to.match(/Your result|Next board|Practice/);
    await sees('1 day in a row');
    clock.set('2027-02-03T00:00Z');
    await sees('3 February 2027');
    await until(() => !screenText().includes('in a row'));
  });

  it('belongs to the date that it started on, over midnight and a new visit', async () => {
    const before = await openAt('2027-01-31T23:58Z');
    await before.start();
    await before.play({ from: 0, to: 99 });
    const { board } = before.snapshot;
    clock.set('2027-02-01T00:01Z');
    await sees('2:00');
    const game = await reopen();
    expect(game.snapshot.board).to.equal(board);
    expect(await game.play({ from: 44, to: 55 })).not.to.have.property('refused');
    await game.finish();
    const { record } = await nthEvent('solo-end');
    expect([record.deal.date, record.startedOn]).to.eql(['2027-01-31', '2027-01-31']);
    expect(engine.verify(record, lexicons.is)).to.eql({ ok: true, score: record.score });

    const next = await playGame(game);
    expect([next.record.deal.date, next.rated]).to.eql(['2027-02-01', true]);
    await sees('2 days in a row');
  });

  it('counts dates for streaks, and real hours for the wait, over daylight saving', async () => {
    // In Oslo, 28 March 2027 has 23 hours and 31 October has 25.
    const game = await openAt('2027-03-27T12:00Z', 'Europe/Oslo');
    for (const [time, streak, wait] of [
      ['2027-03-27T23:59+01:00', '1 day', '0 h 1 min'],
      ['2027-03-28T00:00+01:00', '2 days', '23 h 0 min'],
      ['2027-03-29T00:00+02:00', '3 days', '24 h 0 min'],
      ['2027-10-31T00:00+02:00', '1 day', '25 h 0 min'],
      ['2027-11-01T23:59+01:00', '2 days', '0 h 1 min'],
    ]) {
      clock.set(time);
      expect((await playGame(game)).record.deal.date).to.equal(time.slice(0, 10));
      await sees(`${streak} in a row`);
      await sees(`Next board in ${wait}`);
    }
  });

  it('is found played by a reader who flies back over the date line', async () => {
    const { score } = await playGame(await openAt('2027-01-31T08:00+13:00', 'Pacific/Auckland'));
    await emulate({ zone: 'Pacific/Honolulu' });
    await reopen(20 * HOUR);
    await sees('31 January 2027');
    await sees(`Your result: ${score} points`);
    await playGame(await reopen(DAY));
    await sees('2 days in a row');
  });

  it('of a past day plays from the calendar, rated but with no streak; the future is closed', async () => {
    await openAt('2027-02-02T12:00Z');
    await tap('Calendar');
    await find('button[aria-disabled=true]', 'Next');
    await tap(/^3 February 2027/, { disabled: true });
    await tap('Previous');
    expect(heard('solo-start')).to.eql([]);
    await tap('31 January 2027: Start');
    await nthEvent('solo-start');
    const { score, rated, deal } = await playGame(await reopen());
    expect([rated, deal]).to.eql([true, PINNED['2027-01-31'][0].split(' ')[0]]);
    await tap('Menu');
    await sees('2 February 2027');
    expect(screenText()).not.to.contain('in a row');

    await tap('Calendar');
    await tap('Previous');
    await tap(`31 January 2027: ${score} points`);
    await sees('Game over');
  });
});
