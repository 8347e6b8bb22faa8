import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { eventually } from './support/eventually.js';
import {
  call,
  clockShows,
  fixture,
  playGame,
  screenText,
  setAttribute,
  sharedBy,
} from './support/games.js';
import { heldAt, pass, returnAfter } from './support/held-clock.js';
import { engine, find, heard, part, PHONE, playMoves, press, sees } from './support/player.js';

const world = useChromium();
const DAY = 86_400_000;
const prepare = heldAt('2027-01-10T12:00Z', { steady: true });

/** By keyboard, since a second tap on one spot would be taken for half of a double tap. */
const activate = async (page, name) => (await find(page, 'button', name)).press('Enter');

const isInView = (element) =>
  element.evaluate((shown) => {
    const { top, bottom } = shown.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1;
  });

test('an old game has its own score, clock and date, and can be shared again', async () => {
  const page = await world.open('<solo-game></solo-game>', { prepare });
  await call(page, 'start');
  await pass(page, 70_000);
  const old = await playGame(page, 1);
  await returnAfter(page, DAY);
  await playGame(page, 4);
  await press(page, 'Statistics');
  await press(page, '10 January 2027');
  await sees(page, `10 January 2027 · ${old.score} points · Warm-up`);
  await clockShows(page, '3:50');
  const total = await part(page, 'score');
  await eventually(() => total.evaluate((b, n) => +b.textContent === n, old.score), 'its score');
  const { deal, text } = await sharedBy(page);
  assert.deepEqual([deal, text.split('\n')[2]], [old.deal, `${old.score} points`]);
});

test('a change of rating is the difference of the figures shown', async () => {
  const page = await world.open('<solo-game></solo-game>');
  for (const moves of [1, 2, 4, 1, 3, 1, 1]) {
    const before = (await heard(page, 'solo-end')).at(-1)?.rating;
    const { rating } = await playGame(page, moves);
    if (before === undefined) continue;
    const tenths = Math.round(rating.toFixed(1) * 10 - before.toFixed(1) * 10);
    const change = `${tenths < 0 ? '−' : '+'}${(Math.abs(tenths) / 10).toFixed(1)}`;
    await sees(page, `Rating ${rating.toFixed(1)} (provisional) ${change}`);
  }
});

test('the calendar tells today, rated, practice, late, cancelled and closed days apart', async () => {
  const page = await world.open(
    '<solo-game daily archive="3"><p slot="locked">Subscribe</p></solo-game>',
    { prepare },
  );
  const onTheDay = await playGame(page, 1);
  await setAttribute(page, 'daily', '2027-01-09');
  await playGame(page, 0);
  const practice = await playGame(page, 1);
  await setAttribute(page, 'daily', '2027-01-08');
  await playGame(page, 0);
  await activate(page, 'Calendar');
  const today = `10 January 2027: ${onTheDay.score} points · Rated · Played on the day · Today`;
  await find(page, 'button[aria-current=date]', today);
  await sees(page, `9 January 2027: ${practice.score} points · Practice · Played later`);
  await sees(page, '8 January 2027: Game cancelled. Practice');
  await sees(page, '7 January 2027: Start');

  const offer = await page.$('[slot=locked]');
  assert.equal(await offer.isVisible(), false);
  await press(page, '6 January 2027: Closed');
  await sees(page, 'This day is closed.');
  assert.equal(await offer.isVisible(), true);
  assert.equal((await heard(page, 'solo-locked'))[0].date, '2027-01-06');
  await setAttribute(page, 'archive', '4');
  await sees(page, '6 January 2027: Start');
  assert.equal(await offer.isVisible(), false);
});

test('a race’s statistics chart its times, and the spread shows its counts', async () => {
  const page = await world.open('<solo-game game="tiles" target="1"></solo-game>', { prepare });
  for (const seconds of [65, 70, 200]) {
    await call(page, 'start');
    await pass(page, seconds * 1000);
    await playMoves(page, 1);
  }
  await press(page, 'Statistics');
  await find(page, '[role=img]', '1:05, 1:10, 3:20');
  const spread = await find(page, '[role=img]', '0:30+: 0, 1:00+: 2');
  assert.deepEqual(await spread.$$eval('b', (all) => all.map((b) => b.textContent)), ['2', '1']);
});

test('statistics leave out a coarse word that the player made', async () => {
  const game = JSON.parse(fixture('records/solo-v1.json'));
  const [coarse, ...others] = [
    ...new Set(game.moves.flatMap(({ words }) => words.map((w) => w.text))),
  ].sort((a, b) => b.length - a.length);
  const { name, alphabet } = game.lexicon;
  const marks = { name, alphabet, everyday: others, coarse: [coarse] };
  const bytes = await engine.compileLexicon([coarse, ...others], marks);
  world.site.host.routes.set('/marked.lex', (_, response) => response.end(bytes));
  const page = await world.open('<solo-game lexicon="/marked.lex"></solo-game>');
  const file = { ...JSON.parse(fixture('history/v1.json')), games: [game] };
  await call(page, 'importHistory', JSON.stringify(file));
  await press(page, 'Statistics');
  await find(page, 'div', others[0]);
  assert.doesNotMatch(await screenText(page), new RegExp(coarse));
});

test('erasing from a result says so in view, and another tab drops its charts', async () => {
  const page = await world.open('<solo-game></solo-game>', { viewport: PHONE });
  await playGame(page, 2);
  const other = await world.open('<solo-game></solo-game>');
  await press(other, 'Statistics');
  await sees(other, 'Spread of scores');
  await page.bringToFront();
  await activate(page, 'Statistics');
  await sees(page, 'Spread of scores');
  await activate(page, 'Erase');
  await sees(page, 'Erase all games for good?');
  await activate(page, 'Erase');
  await sees(page, 'No rated games yet.');
  assert.ok(await isInView(await sees(page, 'The history is erased.')));
  await sees(other, 'No rated games yet.');
  assert.doesNotMatch(await screenText(other), /Spread|History /);
});
