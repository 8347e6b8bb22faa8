// A publisher's own daily: its series, its archive, the slots, and which widget takes a link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { assertVerifies, call, playGame, setAttribute, sharedBy } from './support/games.js';
import { heldAt, setClock } from './support/held-clock.js';
import { engine, find, heard, lexicons, part, press, sees, snapshot } from './support/player.js';

const world = useChromium();
const TODAY = '2027-03-17';
const prepare = heldAt(`${TODAY}T20:00Z`);
const open = (attributes, inside = '') =>
  world.open(`<solo-game ${attributes}>${inside}</solo-game>`, { prepare });
const isShown = (page, slot) => page.$eval(`[slot=${slot}]`, (each) => each.checkVisibility());

async function linkFrom(attributes) {
  const sender = await open(`storage="none" ${attributes}`);
  await playGame(sender);
  return new URL((await sharedBy(sender)).url).hash;
}

const follow = (hash, body, options) =>
  world.visit(world.site.publish(body) + hash, { prepare, ...options });

test('a series has its own board and streak, in links too', async () => {
  const page = await open('daily series=" The  Herald "');
  const end = await playGame(page);
  const seed = engine.dailySeed(TODAY, 'the herald');
  assert.equal(end.record.deal.letters, engine.solo.deal(seed, lexicons.is));
  assert.deepEqual([end.rated, end.streak], [true, 1]);
  assertVerifies(end.record);
  const [{ date, series, rated, challenge }] = await heard(page, 'solo-start');
  assert.deepEqual([date, series, rated, challenge], [TODAY, 'the herald', true, false]);

  const { hash } = new URL((await sharedBy(page)).url);
  const friend = await follow(hash, '<solo-game daily storage="friend"></solo-game>');
  assert.deepEqual((await playGame(friend)).record.deal, end.record.deal);

  await setClock(page, '2027-03-18T12:00Z');
  assert.equal((await playGame(page)).streak, 2);
  await setAttribute(page, 'series', '');
  const shared = await playGame(page);
  assert.deepEqual([shared.record.deal.seed, shared.streak], [engine.dailySeed('2027-03-18'), 1]);
});

test('a closed day uses up nothing, shows the offer, and opens when the attribute changes', async () => {
  const page = await open('daily="yesterday" archive="0"', '<p slot="locked">Subscribe</p>');
  await sees(page, 'This day is closed.');
  assert.equal(await isShown(page, 'locked'), true);
  await call(page, 'start');
  assert.deepEqual(await heard(page, 'solo-locked'), [
    { type: 'solo-locked', game: 'solo', date: '2027-03-16' },
  ]);
  assert.equal((await snapshot(page)).phase, 'ready');

  await setAttribute(page, 'archive', '1');
  assert.equal(await isShown(page, 'locked'), false);
  const { rated, record } = await playGame(page);
  assert.deepEqual([rated, record.deal.date], [true, '2027-03-16']);
  assert.equal((await heard(page, 'solo-ready')).length, 1);
});

test('a link to a closed day is locked too', async () => {
  const hash = await linkFrom('daily="2027-03-01"');
  const page = await follow(hash, '<solo-game daily archive="7"></solo-game>');
  await call(page, 'start');
  assert.deepEqual(await heard(page, 'solo-start'), []);
  assert.equal((await heard(page, 'solo-locked'))[0].date, '2027-03-01');
  await press(page, 'Normal game');
  await sees(page, '17 March 2027');
});

for (const [arrangement, board] of [
  ['the widget’s own board', ''],
  ['a board that the host has placed', '<solo-board></solo-board>'],
]) {
  test(`the start and end slots show in their phases, with ${arrangement}`, async () => {
    const page = await open('daily', `${board}<p slot="start">Sponsor</p><p slot="end">More</p>`);
    const shown = async () => [await isShown(page, 'start'), await isShown(page, 'end')];
    await part(page, 'start');
    assert.deepEqual(await shown(), [true, false]);
    assert.equal((await page.$$('>>> [part~=clock]')).length, board ? 0 : 1);
    await call(page, 'start');
    assert.deepEqual(await shown(), [false, false]);
    await playGame(page);
    assert.deepEqual(await shown(), [false, true]);
  });
}

test('of several widgets, the one that can play a link takes it and comes into view', async () => {
  const hash = await linkFrom('lexicon="en" game="tiles" seed="link"');
  const body = `<solo-game></solo-game><solo-game game="tiles" lexicon="nb"></solo-game>
    <p style="height: 3000px"></p>
    <solo-game id="taker" game="tiles"></solo-game><solo-game game="tiles" storage="b"></solo-game>`;
  const page = await follow(hash, body, { ready: false });
  await sees(page, 'A friend challenges you');
  await page.$$eval('solo-game', (all) => Promise.all(all.map(({ ready }) => ready)));
  const { top, bottom } = await page.$eval('#taker', (each) =>
    each.getBoundingClientRect().toJSON(),
  );
  assert.ok(top >= 0 && bottom <= 1001, `it lies from ${top} to ${bottom}`);
  await page.$$eval('solo-game', (all) => Promise.all(all.map((each) => each.start())));
  const starts = await heard(page, 'solo-start');
  assert.equal(starts.filter(({ challenge }) => challenge).length, 1);
  assert.deepEqual(await heard(page, 'solo-error'), []);
});

test('tomorrow’s daily, opened early by a friend’s link, keeps the streak', async () => {
  const hash = await linkFrom('daily="2027-03-18"');
  await playGame(await open('daily'));
  const page = await follow(hash, '<solo-game daily></solo-game>');
  await playGame(page);
  await setClock(page, '2027-03-19T12:00Z');
  assert.equal((await playGame(page)).streak, 3);
});

test('an untimed challenge warns that it spends the rated try at a daily', async () => {
  const page = await follow(
    await linkFrom('daily time-limit="none"'),
    '<solo-game daily></solo-game>',
  );
  await sees(page, 'a later try isn’t rated');
  await find(page, '[part~=start]', 'Practice');
});

test('properties reflect, and a custom state follows the phase', async () => {
  const page = await open('');
  const states = () =>
    page.evaluate(() =>
      ['loading', 'ready', 'playing', 'over', 'error'].filter((state) =>
        window.game.matches(`:state(${state})`),
      ),
    );
  const attributesAfter = (properties) =>
    page.evaluate(async (values) => {
      await Object.assign(window.game, values).updateComplete;
      return Object.fromEntries(
        [...window.game.attributes].map(({ name, value }) => [name, value]),
      );
    }, properties);
  assert.deepEqual(await attributesAfter({ daily: true, timeLimit: 90, muted: true, archive: 0 }), {
    daily: '',
    'time-limit': '90',
    muted: '',
    archive: '0',
  });
  await call(page, 'start');
  assert.deepEqual(await states(), ['playing']);
  await playGame(page);
  assert.deepEqual(await states(), ['over']);
  const emptied = { daily: false, timeLimit: null, muted: false, archive: null };
  assert.deepEqual(await attributesAfter({ ...emptied, game: 'chess' }), { game: 'chess' });
  await find(page, '[role=alert]', 'game');
  assert.deepEqual(await states(), ['error']);
});
