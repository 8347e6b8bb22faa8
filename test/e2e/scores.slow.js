// The widget with the real score server, on another origin.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../bench/support/score-server.ts';
import { call, playGame, reload } from './support/games.js';
import { expect, test, world } from './support/harness.js';
import { heard, lexicons, playMoves, sees } from './support/player.js';

const folder = mkdtempSync(join(tmpdir(), 'solo-scores-'));
let server;
test.beforeAll(async () => {
  const series = ['one', 'two', 'three'].flatMap((name) => ['--series', name]);
  server = await serve([...series, '--database', folder], 'token');
});
test.afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const daily = (series) =>
  `<solo-game daily lexicon="en" series="${series}" scores="${server.url}"></solo-game>`;
const spreadOf = async ({ deal }) => (await fetch(`${server.url}/scores/${deal.id}`)).json();

/** Lists the widget's posts to the server. */
function watchPosts() {
  const posts = [];
  world.context.on('request', (request) => {
    if (request.method() === 'POST') posts.push(new URL(request.url()).pathname);
  });
  return posts;
}

test('a first try is sent once, and a practice game or a reload sends nothing', async () => {
  const posts = watchPosts();
  const page = await world.open(daily('one'));
  const { record, score } = await playGame(page, 2, lexicons.en);
  await sees(page, '1 reader has played');
  await reload(page);
  await playGame(page, 1, lexicons.en);
  await sees(page, '1 reader has played');
  expect(posts).toEqual(['/starts', '/scores']);
  expect(await spreadOf(record)).toEqual({ players: 1, counts: { [score]: 1 } });
  expect(await world.context.cookies()).toEqual([]);
});

test('a silent server disturbs no game, and gets the score on a later visit', async () => {
  await world.context.route(`${server.url}/**`, () => undefined);
  const page = await world.open(daily('two'));
  const { record } = await playGame(page, 1, lexicons.en);
  expect(await heard(page, 'solo-error')).toEqual([]);
  await call(page, 'history');
  await page.close();
  expect((await spreadOf(record)).players).toBe(0);
  await world.context.unrouteAll();
  await world.open(daily('two'));
  await expect.poll(async () => (await spreadOf(record)).players, { timeout: 30_000 }).toBe(1);
});

test('a game that ends offline gets its spread when the reader is online again', async () => {
  const page = await world.open(daily('three'));
  await call(page, 'start');
  await playMoves(page, 1, lexicons.en);
  await world.context.setOffline(true);
  await call(page, 'finish');
  await expect(page.locator('[part~=share]')).toBeVisible();
  await world.context.setOffline(false);
  await sees(page, '1 reader has played');
  expect(await heard(page, 'solo-error')).toEqual([]);
});
