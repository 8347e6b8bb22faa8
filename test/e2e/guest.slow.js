import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test, world } from './support/harness.js';
import { eventually } from './support/eventually.js';
import { find, heard, playMoves, press, waitForEvents } from './support/player.js';
import { DIST, SCRIPT, withoutChunks } from './support/site.js';

const FAR_BELOW = '<div style="height:5000px"></div>';
const dictionary = await readFile(new URL('lexicons/is.lex', DIST));

/** Opens a page whose widget is out of sight, and sees that it has cost nothing but the script. */
async function openIdle(body) {
  const page = await world.open(body, { ready: false });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  assert.deepEqual(world.site.assets.requests, [`/${SCRIPT}`]);
  assert.deepEqual(page.workers(), []);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  return page;
}

const WAYS_TO_WAKE = {
  'it nears the viewport': () => scrollTo(0, window.game.offsetTop - innerHeight - 300),
  '`ready` is asked for': () => void window.game.ready,
  '`start()` is called': () => void window.game.start(),
};

for (const [when, wake] of Object.entries(WAYS_TO_WAKE)) {
  test(`there is no dictionary, worker or database until ${when}`, async () => {
    const page = await openIdle(`${FAR_BELOW}<solo-game></solo-game>`);
    await page.evaluate(wake);
    await waitForEvents(page, 'solo-ready');
    assert.deepEqual(withoutChunks(world.site.assets.requests), [`/${SCRIPT}`, '/lexicons/is.lex']);
    await eventually(() => page.workers().length === 1);
  });
}

test('a widget in a closed tab panel loads when that opens', async () => {
  const page = await openIdle('<section hidden><solo-game></solo-game></section>');
  await page.$eval('section', (panel) => (panel.hidden = false));
  await waitForEvents(page, 'solo-ready');
});

test('widgets share one worker for each game and one download of each dictionary, even as some leave', async () => {
  const page = await world.open(
    `<solo-game seed="a"></solo-game><solo-game seed="b"></solo-game>
    <solo-game game="tiles"></solo-game><solo-game lexicon="en"></solo-game>`,
  );
  await page.$$eval('solo-game', (games) => Promise.all(games.map((game) => game.start())));
  const workers = page.workers();
  assert.equal(workers.length, 2);
  await page.evaluate(() => window.game.remove());
  await playMoves(page, 1);
  await page.evaluate(() => ((window.game.seed = 'c'), window.game.ready));
  assert.deepEqual(
    page.workers().map((each) => workers.includes(each)),
    [true, true],
  );
  assert.deepEqual(withoutChunks(world.site.assets.requests).sort(), [
    '/lexicons/en.lex',
    '/lexicons/is.lex',
    `/${SCRIPT}`,
  ]);
});

for (const [server, headers] of [
  ['tells', { 'content-length': dictionary.length }],
  ["doesn't tell", {}],
]) {
  test(`each widget shows progress, where the server ${server} the size`, async () => {
    let download;
    world.site.assets.routes.set('/lexicons/is.lex', (_, response) => {
      download = response.writeHead(200, headers);
    });
    const page = await world.open('<solo-game></solo-game>'.repeat(2), { ready: false });
    await eventually(() => download);
    const third = Math.ceil(dictionary.length / 3);
    for (const [part, least] of [0.2, 0.4].entries()) {
      download.write(dictionary.subarray(part * third, (part + 1) * third));
      await eventually(async () => {
        const values = await page.$$eval('progress', (bars) => bars.map(({ value }) => value));
        return values.length === 2 && values.every((value) => value > least && value < 0.7);
      }, `progress past ${least}`);
    }
    download.end(dictionary.subarray(2 * third));
    await waitForEvents(page, 'solo-ready', 2);
  });
}

/** All that a script could have changed outside its own elements. */
const footprint = () => ({
  globals: Reflect.ownKeys(window).map(String).sort(),
  builtIns: [Object, Array, String, Symbol, Promise, Element, HTMLElement, EventTarget].map(
    (type) => [Reflect.ownKeys(type).length, Reflect.ownKeys(type.prototype).length],
  ),
  markup: document.documentElement.outerHTML,
  sheets: document.adoptedStyleSheets.length,
  cookie: document.cookie,
  webStorage: localStorage.length + sessionStorage.length,
  address: [location.href, history.length],
});

for (const game of ['solo', 'tiles']) {
  test(`a visit to ${game} leaves no foreign request, cookie, console call or global`, async () => {
    const { assets } = world.site;
    const page = await world.open(`<solo-game game="${game}" daily></solo-game>`, {
      head: '<link rel="icon" href="data:,">',
      ready: false,
    });
    const before = await page.evaluate(footprint);
    const [requests, logged] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => logged.push(message.text()));
    const tag = await page.addScriptTag({ url: `${assets.url}/${SCRIPT}` });
    await tag.evaluate((script) => script.remove());
    await page.evaluate(() => window.game.start());
    await playMoves(page, 3);
    await page.evaluate(() => window.game.finish());
    const loaded = await page.evaluate(footprint);
    for (const button of ['Review', 'Back', 'Statistics', 'Back', 'Menu', 'Instructions']) {
      await press(page, button);
    }
    await find(page, 'p', 'Dictionary:');

    // Playwright's queries may add globals of their own, so those are compared before the first of them.
    assert.deepEqual({ ...(await page.evaluate(footprint)), globals: loaded.globals }, before);
    assert.deepEqual(
      requests.filter(
        (url) => !/^(blob|data):/.test(url) && !url.startsWith(`${assets.url}/parts/`),
      ),
      [`${assets.url}/${SCRIPT}`, `${assets.url}/lexicons/${game === 'solo' ? 'is' : 'en'}.lex`],
    );
    assert.deepEqual(await world.context.cookies(), []);
    assert.deepEqual(logged, []);
    assert.deepEqual(await heard(page, 'solo-error'), []);
  });
}
