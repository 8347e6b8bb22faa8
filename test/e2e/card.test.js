import { playGame } from './support/games.js';
import { expect, test, world } from './support/harness.js';
import { heldAt } from './support/held-clock.js';
import { snippets } from './support/manual.js';
import { lexicons } from './support/player.js';

const prepare = heldAt('2027-03-17T12:00Z');

test('the manual’s card follows a game in another tab, and loads nothing of the game', async () => {
  const [card] = snippets('daily-puzzle', 'A card for the front page', 'html');
  const front = await world.open(card, { prepare, ready: false });
  await front.getByRole('link', { name: 'Sóló 17 March 2027 Play today’s board' }).waitFor();
  const requests = world.site.assets.requests.filter(
    (path) => !/^\/solo-(loader|game)\b/.test(path),
  );
  expect(requests.filter((path) => !/^\/parts\/(card|storage|en)-/.test(path))).toEqual([]);
  expect(front.workers()).toEqual([]);

  const game = await world.open(card.replaceAll('solo-card', 'solo-game').replace(' ', ' daily '), {
    prepare,
  });
  const { score } = await playGame(game, 2, lexicons.en);
  await front.getByRole('link', { name: `Today: ${score} points 1 day in a row` }).waitFor();
});
