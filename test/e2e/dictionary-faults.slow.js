import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { test, world } from './support/any-browser.js';
import { heard, snapshot } from './support/player.js';
import { click, clickStart, nthEvent, swapLetters, textOf } from './support/reader.js';
import { answer, DIST } from './support/site.js';

const PATH = '/lexicons/is.lex';
const whole = await readFile(new URL(`.${PATH}`, DIST));
const half = whole.subarray(0, whole.length / 2);
const FOR_A_YEAR = { 'cache-control': 'max-age=31536000' };

const status = (code) => (_, response) => response.writeHead(code, FOR_A_YEAR).end('Sorry');
const drop = (request) => request.socket.destroy();
const sendHalf = (then) => (request, response) =>
  response.writeHead(200, { 'content-length': whole.length }).write(half, () => then?.(request));

// The browser may keep each bad answer, so Retry has to get past its cache.
const FAULTS = {
  'a 404, as is its copy': [
    status(404),
    'lexicon-status',
    /404\. The site has no dictionary “is”/,
    status(404),
  ],
  'a 503': [status(503), 'lexicon-status', /503/],
  'an HTML page': [
    answer('<!doctype html><h1>Log in</h1>', 'text/html', FOR_A_YEAR),
    'lexicon-foreign',
    /isn’t a dictionary/,
  ],
  'an empty file': [answer('', 'text/plain', FOR_A_YEAR), 'lexicon-foreign', /isn’t a dictionary/],
  'cut short on the server': [
    answer(half, 'text/plain', FOR_A_YEAR),
    'lexicon-damaged',
    /cut short/,
  ],
  'cut short on the way': [
    sendHalf((request) => setTimeout(drop, 300, request)),
    'lexicon-damaged',
    /cut short/,
  ],
  'stalled halfway': [sendHalf(), 'lexicon-stalled', /stalled/],
  'stalled before its first byte': [() => {}, 'lexicon-stalled', /stalled/],
  'far too large': [
    (_, response) => response.writeHead(200, { 'content-length': 2e9 }).write(half),
    'lexicon-too-large',
    /too large/,
  ],
  'on a server that is down': [drop, 'lexicon-unreachable', /reached/, drop],
  'a 404 on a server without CORS': [status(404), 'lexicon-unreachable', /reached/, status(404)],
  'cut short as a script': [
    drop,
    'lexicon-damaged',
    /cut short/,
    answer('document.currentScript.lexicon="U09MT0xFWAE=";', 'text/javascript', FOR_A_YEAR),
  ],
};

for (const [name, [handler, code, cause, scriptHandler]] of Object.entries(FAULTS)) {
  test(`the dictionary is ${name}: the cause is told, and Retry then works`, async () => {
    const { assets } = world.site;
    assets.routes.set(PATH, handler);
    if (scriptHandler) assets.routes.set(`${PATH}.js`, scriptHandler);
    if (name.includes('without CORS')) assets.headers = {};
    const tab = await world.open('<solo-game></solo-game>');
    const error = await nthEvent(tab, 'solo-error');
    assert.equal(error.code, code);
    assert.match(error.message, cause);
    assert.equal(await textOf(tab, '[role=alert]'), error.message);
    assert.equal(await tab.evaluate(() => window.game.start().catch((each) => each.code)), code);
    const unstarted = { phase: 'error', score: 0, board: '', remainingMs: 300_000 };
    assert.deepEqual(await snapshot(tab), unstarted);

    assets.routes.clear();
    await click(tab, 'button', { name: 'Retry' });
    await clickStart(tab);
    await swapLetters(tab, 1);
    assert.equal((await heard(tab, 'solo-error')).length, 1);
  });
}

for (const code of [403, 404, 406, 415]) {
  test(`a server that answers ${code} for a type that it doesn't know is asked for the copy`, async () => {
    world.site.assets.routes.set(PATH, status(code));
    const tab = await world.open('<solo-game></solo-game>');
    await clickStart(tab);
    assert.deepEqual(await heard(tab, 'solo-error'), []);
  });
}

test('a chunk that stalls is given up, and Retry then works', async () => {
  const { assets } = world.site;
  for (const name of await readdir(new URL('parts', DIST))) {
    assets.routes.set(`/parts/${name}`, () => {});
  }
  // Added late, because a page that waits for a script never finishes loading.
  const tab = await world.open('<solo-game></solo-game>', { head: '' });
  await tab.evaluate((src) => {
    document.head.append(Object.assign(document.createElement('script'), { src }));
  }, `${assets.url}/solo-loader.min.js`);
  assert.equal((await nthEvent(tab, 'solo-error')).code, 'part-failed');
  assets.routes.clear();
  await click(tab, 'button', { name: 'Retry' });
  await clickStart(tab);
});

test('one broken dictionary leaves a widget with another alone', async () => {
  world.site.assets.routes.set('/lexicons/en.lex', status(503));
  const tab = await world.open('<solo-game></solo-game><solo-game game="tiles"></solo-game>');
  const outcomes = await tab.evaluate(() =>
    Promise.allSettled(window.probe.all('solo-game').map((each) => each.start())),
  );
  assert.deepEqual(
    outcomes.map((each) => each.status),
    ['fulfilled', 'rejected'],
  );
  await swapLetters(tab, 1);
});

test("no script is run from a third origin for a dictionary that can't be fetched", async () => {
  const { host, assets } = world.site;
  // The page and the script share an origin here, which makes the other server the stranger.
  assets.headers = {};
  const tab = await world.open(`<solo-game lexicon="${assets.url}${PATH}"></solo-game>`, {
    head: '<script src="/solo-game.js" defer></script>',
  });
  assert.equal((await nthEvent(tab, 'solo-error')).code, 'lexicon-unreachable');
  assert.deepEqual(assets.requests, [PATH]);
  assert.ok(!host.requests.includes(`${PATH}.js`));
});

test('a dictionary that the browser has cached for good is still asked for again', async () => {
  const { assets } = world.site;
  assets.routes.set(PATH, answer(whole, 'application/octet-stream', FOR_A_YEAR));
  for (const visits of [1, 2]) {
    await nthEvent(await world.open('<solo-game></solo-game>'), 'solo-ready');
    assert.equal(assets.requests.filter((path) => path === PATH).length, visits);
  }
});
