import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import {
  assertVerifies,
  call,
  clockShows,
  playGame,
  playOn,
  reload,
  screenText,
} from './support/games.js';
import { heldAt, returnAfter, setClock } from './support/held-clock.js';
import { find, heard, playMoves, press, sees, snapshot } from './support/player.js';

const world = useChromium();
const DAILY = '<solo-game daily></solo-game>';
const HOUR = 3_600_000;

const openAt = (time, zone, tag = DAILY) => world.open(tag, { prepare: heldAt(time, { zone }) });

/** A date's deal is for good: a change here gives readers of old articles and links another game. */
const PINNED = {
  '2027-01-31': [
    'cde87e2e4885e228 NTOUERÉ',
    '050fcc75da7873c6 RSBPIPS',
    '784f062a0af15344 OHSONBI',
  ],
  '2027-02-01': [
    '5d73637c29a01810 VAÞNYUU',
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

/** Starts a new widget of each kind. Gives the date, id and first letters of each deal. */
const dealsOf = (page, attributes, kinds = KINDS) =>
  page.evaluate(
    async (tags) => {
      const deals = [];
      for (const tag of tags) {
        document.body.insertAdjacentHTML('beforeend', tag);
        const widget = document.body.lastElementChild;
        await widget.start();
        const [{ deal }] = JSON.parse(await widget.exportHistory()).unfinished;
        deals.push(`${deal.date} ${deal.id} ${deal.letters.slice(0, 7)}`);
        widget.remove();
      }
      return deals;
    },
    kinds.map((kind) => `<solo-game ${kind} ${attributes} storage="none"></solo-game>`),
  );
const pinned = (date) => PINNED[date].map((deal) => `${date} ${deal}`);

test('a date that the host names is its pinned deal, even before its day', async () => {
  const page = await openAt('2026-06-01T12:00Z');
  for (const date of Object.keys(PINNED)) {
    assert.deepEqual(await dealsOf(page, `daily="${date}"`), pinned(date));
  }
});

test("one date is one deal in every zone, the reader's or the host's", async () => {
  const page = await openAt('2027-01-31T12:00Z');
  for (const [zone, time, date] of [
    ['Atlantic/Reykjavik', '2027-01-31T23:59:59.999Z', '2027-01-31'],
    ['Atlantic/Reykjavik', '2027-02-01T00:00Z', '2027-02-01'],
    ['Pacific/Kiritimati', '2027-01-30T10:00Z', '2027-01-31'],
    ['Pacific/Kiritimati', '2027-01-31T10:00Z', '2027-02-01'],
    ['Pacific/Pago_Pago', '2027-02-01T10:59Z', '2027-01-31'],
    ['Asia/Kathmandu', '2028-02-28T18:15Z', '2028-02-29'],
  ]) {
    const expected = pinned(date).slice(0, 1);
    await setClock(page, time);
    await page.emulateTimezone(zone);
    assert.deepEqual(await dealsOf(page, 'daily', ['']), expected, `${zone} ${time}`);
    await page.emulateTimezone('America/Denver');
    assert.deepEqual(await dealsOf(page, `daily time-zone="${zone}"`, ['']), expected);
  }
});

for (const game of ['solo', 'tiles']) {
  test(`${game}: the first try counts, and a returning reader sees it and the wait`, async () => {
    const page = await openAt(
      '2027-01-31T20:30Z',
      'UTC',
      `<solo-game game="${game}" daily></solo-game>`,
    );
    const first = await playGame(page, 1);
    // Setting the clock back doesn't make a second try the first.
    await returnAfter(page, -HOUR);
    await sees(page, 'Start · Practice');
    const second = await playGame(page, 3);
    assert.ok(second.score > first.score);
    assert.deepEqual([first.rated, second.rated, second.deal], [true, false, first.deal]);
    assert.deepEqual([second.rating, second.best], [first.score, first.score]);

    await returnAfter(page, 2 * HOUR);
    await sees(page, 'Next board in 2 h 30 min');
    await sees(page, '1 day in a row');
    await press(page, `Your result: ${first.score} points`);
    await sees(page, 'Share with a friend');
    assert.equal((await snapshot(page)).score, first.score);
    assert.deepEqual(await heard(page, 'solo-end'), []);
  });
}

test('a cancelled try has shown the deal, so the next is practice', async () => {
  const page = await openAt('2027-01-31T12:00Z');
  assert.equal((await playGame(page, 0)).reason, 'cancelled');
  assert.equal((await playGame(page, 1)).rated, false);
});

test('a start screen left open moves on at midnight, and a missed day ends the streak', async () => {
  const page = await openAt('2027-01-31T23:59Z');
  await playGame(page);
  await press(page, 'Menu');
  await sees(page, 'Next board in 0 h 1 min');
  await setClock(page, '2027-02-01T00:00Z');
  await sees(page, '1 February 2027');
  assert.doesNotMatch(await screenText(page), /Your result|Next board|Practice/);
  await sees(page, '1 day in a row');
  await setClock(page, '2027-02-02T00:00Z');
  await sees(page, '2 February 2027');
  assert.doesNotMatch(await screenText(page), /in a row/);
});

test('a game over midnight, reloaded too, belongs to the date that it started on', async () => {
  const page = await world.open(DAILY, { prepare: heldAt('2027-01-31T23:58Z', { steady: true }) });
  await call(page, 'start');
  await playMoves(page, 1);
  const { board } = await snapshot(page);
  await setClock(page, '2027-02-01T00:01Z');
  await clockShows(page, '2:00');
  await reload(page);
  assert.equal((await snapshot(page)).board, board);
  await playOn(page);
  await call(page, 'finish');
  const [{ record }] = await heard(page, 'solo-end');
  assert.deepEqual([record.deal.date, record.startedOn], ['2027-01-31', '2027-01-31']);
  assertVerifies(record);

  const next = await playGame(page);
  assert.deepEqual([next.record.deal.date, next.rated], ['2027-02-01', true]);
  await sees(page, '2 days in a row');
});

test('streaks count dates, and the wait counts real hours, over daylight saving', async () => {
  // In Oslo, 28 March 2027 has 23 hours and 31 October has 25.
  const page = await openAt('2027-03-27T12:00Z', 'Europe/Oslo');
  for (const [time, streak, wait] of [
    ['2027-03-27T23:59+01:00', '1 day', '0 h 1 min'],
    ['2027-03-28T00:00+01:00', '2 days', '23 h 0 min'],
    ['2027-03-29T00:00+02:00', '3 days', '24 h 0 min'],
    ['2027-10-31T00:00+02:00', '1 day', '25 h 0 min'],
    ['2027-11-01T23:59+01:00', '2 days', '0 h 1 min'],
  ]) {
    await setClock(page, time);
    assert.equal((await playGame(page)).record.deal.date, time.slice(0, 10));
    await sees(page, `${streak} in a row`);
    await sees(page, `Next board in ${wait}`);
  }
});

test('a reader who flies back over the date line finds that day played', async () => {
  const page = await openAt('2027-01-31T08:00+13:00', 'Pacific/Auckland');
  const { score } = await playGame(page);
  await page.emulateTimezone('Pacific/Honolulu');
  await returnAfter(page, 20 * HOUR);
  await sees(page, '31 January 2027');
  await sees(page, `Your result: ${score} points`);
  await returnAfter(page, 24 * HOUR);
  await playGame(page);
  await sees(page, '2 days in a row');
});

test('the calendar plays a past day, rated but with no streak, and keeps the future closed', async () => {
  const page = await openAt('2027-02-02T12:00Z');
  await press(page, 'Calendar');
  await find(page, 'button[aria-disabled=true]', 'Next');
  await (await find(page, 'button[aria-disabled=true]', '3 February 2027')).click();
  await press(page, 'Previous');
  assert.deepEqual(await heard(page, 'solo-start'), []);
  await press(page, '31 January 2027: Start');
  await page.waitForFunction(() => window.game.snapshot.phase === 'playing');
  await reload(page);
  const { score, rated, deal } = await playGame(page);
  assert.deepEqual([rated, deal], [true, PINNED['2027-01-31'][0].split(' ')[0]]);
  await press(page, 'Menu');
  await sees(page, '2 February 2027');
  assert.doesNotMatch(await screenText(page), /in a row/);

  await press(page, 'Calendar');
  await press(page, 'Previous');
  await press(page, `31 January 2027: ${score} points`);
  await sees(page, 'Game over');
});
