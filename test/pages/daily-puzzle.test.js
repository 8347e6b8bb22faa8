// Pastes the snippets of docs/daily-puzzle.md into pages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { playGame, sharedBy } from './support/games.js';
import { heldAt } from './support/held-clock.js';
import { servedBy, snippets } from './support/manual.js';
import { engine, lexicons } from './support/player.js';

const world = useChromium();
const TODAY = '2027-03-17';
const prepare = heldAt(`${TODAY}T12:00Z`);
const under = (heading) => snippets('daily-puzzle', heading, 'html')[0];

test('the first snippet is a live daily, whose events the last one feeds to a dataLayer', async () => {
  const body = servedBy(world.site.assets, under('Go live')) + under('Analytics');
  const page = await world.open(body, { head: '', prepare });
  const { record, ...end } = await playGame(page, 1, lexicons.en);
  assert.equal(record.deal.seed, engine.dailySeed(TODAY, 'herald'));
  await sharedBy(page);
  const game = { game: 'solo', deal: record.deal.id };
  const { type, ...result } = end;
  assert.deepEqual(await page.evaluate(() => window.dataLayer.filter(({ event }) => event)), [
    {
      event: 'solo_start',
      solo: { ...game, date: TODAY, series: 'herald', rated: true, challenge: false },
    },
    { event: type.replace('-', '_'), solo: result },
    { event: 'solo_share', solo: game },
  ]);
});
