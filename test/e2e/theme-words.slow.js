// A special's own words, from the site's file through a link to verify.
import { expect, test, world } from './support/harness.js';
import { assertVerifies, call, sharedBy } from './support/games.js';
import { heldAt } from './support/held-clock.js';
import { engine, heard, lexicons, sees } from './support/player.js';

const TODAY = '2027-04-01';
const prepare = heldAt(`${TODAY}T12:00Z`);
const WIDGET = '<solo-game daily lexicon="en" storage="none"></solo-game>';

/** Plays the moves, finishes, and gives what `solo-end` said. */
async function play(page, { moves }) {
  await call(page, 'start');
  for (const move of moves) await call(page, 'play', move);
  await call(page, 'finish');
  return (await heard(page, 'solo-end'))[0];
}

async function openSpecial(words) {
  const board = engine.solo.compose(words, lexicons.en);
  const page = await world.open(WIDGET, { prepare });
  const specials = { [TODAY]: { letters: board.letters, words } };
  await page.evaluate((specials) => Object.assign(window.game, { specials }).ready, specials);
  return [page, board];
}

async function follow(sender) {
  const { hash } = new URL((await sharedBy(sender)).url);
  return world.visit(world.site.publish(WIDGET) + hash, { prepare });
}

const scoredIn = ({ record }) => record.moves.flatMap(({ words }) => words.map(({ text }) => text));

test('a name scores, wins, verifies, and scores for a friend on a page without the file', async () => {
  const [page, board] = await openSpecial(['WHITBY', 'PIZZA']);
  const end = await play(page, board);
  expect(scoredIn(end)).toEqual(expect.arrayContaining(['WHITBY', 'PIZZA']));
  expect(end.rank).toBe(3);
  assertVerifies(end.record);
  const withoutTheme = { ...end.record.deal, special: { title: '', words: ['PIZZA'] } };
  expect(engine.verify({ ...end.record, deal: withoutTheme }, lexicons.en).ok).toBe(false);

  await page.getByLabel('Is this a word?').fill('whitby');
  await page.keyboard.press('Enter');
  await sees(page, 'WHITBY is in');

  const friends = await play(await follow(page), board);
  expect([friends.score, friends.rated]).toEqual([end.score, false]);
  assertVerifies(friends.record);
});

test('a link cannot make a rude word count', async () => {
  const [page, board] = await openSpecial(['SHITTOWN', 'CRAP', 'CLASS']);
  await play(page, board);
  const { record } = await play(await follow(page), { moves: board.moves.slice(0, 1) });
  expect(record.deal.special.words).toEqual(['CLASS']);
  expect(scoredIn({ record })).not.toContain('SHITTOWN');
});

test('no address of the iframe page shows a solution before its day is over', async () => {
  const open = (query) =>
    world.visit(`${world.site.assets.url}/embed.html?lexicon=en&view=solution&${query}`, {
      prepare,
    });
  for (const query of [
    'daily',
    'daily=2027-04-02&spoilers=',
    `seed=${encodeURIComponent(engine.dailySeed('2027-04-02', 'herald'))}`,
    `daily=${TODAY}&time-zone=Pacific/Kiritimati`,
  ]) {
    await sees(await open(query), 'The solution is shown when the day is over.');
  }
  await expect((await open('daily=yesterday')).locator('li').first()).toContainText('+');
});
