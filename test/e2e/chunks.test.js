// The loader's chunks: which come when, and what happens when one doesn't.
import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { test, world } from './support/any-browser.js';
import { eventually } from './support/eventually.js';
import { heard, snapshot } from './support/player.js';
import { click, clickStart, nthEvent, swapLetters, textOf, until } from './support/reader.js';
import { answer, DIST } from './support/site.js';

const LOADER = '/solo-loader.min.js';
const FOR_A_YEAR = { 'cache-control': 'max-age=31536000' };
const built = (path) => readFile(new URL(`.${path}`, DIST), 'utf8');
const paths = (await readdir(new URL('parts', DIST))).map((name) => `/parts/${name}`);
const chunks = new Map(await Promise.all(paths.map(async (path) => [path, await built(path)])));

const open = (body = '<solo-game seed="parts"></solo-game>') =>
  world.open(body, { head: `<script src="${world.site.assets.url}${LOADER}" defer></script>` });
const requestedChunks = () => world.site.assets.requests.filter((path) => chunks.has(path));
const notFound = (_, response) => response.writeHead(404, FOR_A_YEAR).end();

function answerChunks(handler, which = paths) {
  for (const path of which) world.site.assets.routes.set(path, handler);
}

test('all that a start needs is asked for at once, beside the dictionary, and nothing else', async () => {
  const held = [];
  answerChunks((request, response) =>
    held.push(() => answer(chunks.get(request.url), 'text/javascript')(request, response)),
  );
  const tab = await open('<solo-game daily lang="is"></solo-game>');
  await eventually(() => world.site.assets.requests.includes('/lexicons/is.lex'));
  const wave = await tab.evaluate(() =>
    [...document.querySelectorAll('script[src*="/parts/"]')].map(
      ({ src }) => new URL(src).pathname,
    ),
  );
  await eventually(() => held.length === wave.length);
  world.site.assets.routes.clear();
  for (const send of held) send();
  await nthEvent(tab, 'solo-ready');
  assert.deepEqual(requestedChunks().sort(), wave.sort());

  const fetched = wave.map((path) => chunks.get(path)).join() + (await built(LOADER));
  const everything = await built('/solo-game.js');
  for (const [what, text] of Object.entries({
    'the tile rules': 'not-on-the-rack',
    Norwegian: 'Nedlastingen',
  })) {
    assert.deepEqual([everything.includes(text), fetched.includes(text)], [true, false], what);
  }
});

test('all that a running game needs has come before its clock starts', async () => {
  const tab = await open();
  await clickStart(tab);
  answerChunks(notFound);
  await swapLetters(tab, 1);
});

test('each game starts one worker, once, and nothing is downloaded twice', async () => {
  const tab = await open();
  await clickStart(tab);
  await tab.evaluate(() => {
    const tiles = Object.assign(document.createElement('solo-game'), { game: 'tiles' });
    document.body.append(tiles);
    return tiles.start();
  });
  await swapLetters(tab, 1);
  const { requests } = world.site.assets;
  assert.deepEqual(requests, [...new Set(requests)]);
  const ended = await tab.evaluate(() => window.probe.workers.map((each) => each.ended));
  assert.deepEqual(ended, [false, false]);
});

// The browser may keep each bad answer, so Retry has to get past its cache.
for (const [fault, handler] of Object.entries({
  'a 404': notFound,
  'an HTML page': answer('<!doctype html><h1>Log in</h1>', 'text/html', FOR_A_YEAR),
  'a dropped connection': (request) => request.socket.destroy(),
})) {
  test(`the chunks are ${fault}: that is told, and Retry then works`, async () => {
    answerChunks(handler);
    const tab = await open();
    const error = await nthEvent(tab, 'solo-error');
    assert.equal(error.code, 'part-failed');
    assert.equal(await textOf(tab, '[role=alert]'), error.message);
    world.site.assets.routes.clear();
    await click(tab, 'button', { name: 'Retry' });
    await clickStart(tab);
    await swapLetters(tab, 1);
    // A browser that runs the HTML as a script reports its syntax.
    if (fault === 'an HTML page') await tab.evaluate(() => (window.probe.noise = []));
  });
}

test('a game that has started ends and is kept with the server gone', async () => {
  const tab = await open();
  await clickStart(tab);
  answerChunks((request) => request.socket.destroy());
  await swapLetters(tab, 2);
  await tab.evaluate(() => window.game.finish());
  const { record } = await nthEvent(tab, 'solo-end');
  assert.deepEqual(await tab.evaluate(() => window.game.history()), [record]);
  assert.deepEqual(await heard(tab, 'solo-error'), []);
});

test('after a deploy has removed the cached loader’s chunks, Retry brings the new build and the game', async () => {
  const { assets } = world.site;
  const loader = await built(LOADER);
  const [, build] = /soloBuild="(\w+)"/.exec(loader);
  const names = paths.map((path) => basename(path, '.js'));
  // Another build has another hash, and other names for its chunks.
  const asBuild = (name, text) =>
    text.replace(new RegExp(names.join('|'), 'g'), `${name}-$&`).replaceAll(build, name);
  const serveBuild = (name) => {
    assets.routes.clear();
    assets.routes.set(LOADER, answer(asBuild(name, loader), 'text/javascript', FOR_A_YEAR));
    for (const [path, code] of chunks) {
      assets.routes.set(asBuild(name, path), answer(asBuild(name, code), 'text/javascript'));
    }
  };
  serveBuild('older');
  const tab = await open();
  await clickStart(tab);
  await swapLetters(tab, 1);
  const { score } = await snapshot(tab);

  serveBuild('newer');
  await tab.goto(`${await tab.evaluate(() => location.href)}?again`);
  assert.equal((await nthEvent(tab, 'solo-error')).code, 'part-failed');
  await until(tab, () =>
    performance.getEntriesByType('resource').some(({ name, initiatorType }) => {
      return initiatorType === 'fetch' && name.endsWith('.min.js');
    }),
  );
  await click(tab, 'button', { name: 'Retry' });
  await eventually(() => assets.requests.some((path) => path.startsWith('/parts/newer-')));
  await nthEvent(tab, 'solo-ready');
  const resumed = await snapshot(tab);
  assert.deepEqual([resumed.phase, resumed.score], ['playing', score]);
});

test('solo-game.js plays far from its folder, with no other script', async () => {
  const { host, assets } = world.site;
  host.routes.set('/cache/combined.js', answer(await built('/solo-game.js'), 'text/javascript'));
  const tab = await world.open(`<solo-game lexicon="${assets.url}/lexicons/is.lex"></solo-game>`, {
    head: '<script src="/cache/combined.js" defer></script>',
  });
  await clickStart(tab);
  await swapLetters(tab, 1);
  assert.deepEqual(assets.requests, ['/lexicons/is.lex']);
  assert.doesNotMatch(host.requests.join(), /parts/);
});
