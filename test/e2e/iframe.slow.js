import assert from 'node:assert/strict';
import { test, world } from './support/any-browser.js';
import { eventually } from './support/eventually.js';
import { policy, servedBy, snippets } from './support/manual.js';
import { engine, lexicons, playMoves, snapshot } from './support/player.js';
import { installProbe } from './support/probe.js';
import {
  click,
  middleOf,
  START,
  swapLetters,
  textOf,
  until,
  clickFinish,
} from './support/reader.js';

const [FRAME, LISTENER] = snippets('embedding', 'An iframe', 'html');
// At the corner, so that a point is the same in the frame and in the page.
const PARENT = `<style>iframe { position: absolute; left: 0; top: 0 }</style>
  <script>window.posted = []; addEventListener('message', ({ data }) => posted.push(data))</script>`;

/** Runs `work` in the parent page, and comes back to the frame. */
async function inParent(work, value) {
  await world.tab.leaveFrame();
  const result = await until(world.tab, work, value);
  await world.tab.enterFrame();
  return result;
}

const posted = (type) =>
  inParent((wanted) => window.posted.findLast((each) => each.type === wanted)?.detail, type);

/** Opens the manual's frame and listener, and waits in the frame until the game has loaded. */
async function openFrame({ query, attributes = '', style = '', awaited = 'solo-ready' } = {}) {
  const frame = FRAME.replace('<iframe', `$& ${attributes}`)
    .replace(/\?[^"]*/, (own) => query ?? own)
    .replace('border: 0', `$&; ${style}`);
  const tab = await world.open(servedBy(world.site.assets, LISTENER + frame), { head: PARENT });
  const detail = await posted(awaited);
  await tab.evaluate(installProbe);
  return detail;
}

async function assertFrameFits() {
  const { tab } = world;
  await until(tab, () => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    const fits = innerHeight === Math.ceil(window.game.getBoundingClientRect().height);
    return fits && scrollHeight <= innerHeight && scrollWidth <= innerWidth;
  });
  return tab.evaluate(() => innerHeight);
}

/** Clicks on a screen that has just come. Until the frame has grown, a scroll could move the target. */
async function clickWhenSettled(selector, which) {
  await middleOf(world.tab, selector, which);
  await assertFrameFits();
  await click(world.tab, selector, which);
}

const SETUPS = {
  'as the manual has it': {},
  sandboxed: { attributes: 'sandbox="allow-scripts"' },
  'sandboxed, with no CORS header': { attributes: 'sandbox="allow-scripts"', headers: {} },
  "under the manual's policy": {
    headers: { 'content-security-policy': policy('The iframe page') },
  },
  'under that policy with worker-url': {
    query: '?daily&lang=is&accent=a01c3a&worker-url',
    headers: { 'content-security-policy': policy('The iframe page').replace('blob:', "'self'") },
  },
};

for (const [name, setup] of Object.entries(SETUPS)) {
  test(`the frame plays, and posts its events and height: ${name}`, async () => {
    const { tab, site } = world;
    site.assets.headers = setup.headers ?? site.assets.headers;
    await openFrame(setup);
    assert.equal(await assertFrameFits(), 672);
    const accent = await tab.evaluate(
      (css) => getComputedStyle(window.probe.all(css)[0]).backgroundColor,
      START,
    );
    assert.equal(accent, 'rgb(160, 28, 58)');
    await click(tab, START);
    await middleOf(tab, '[part~=cell]');
    await swapLetters(tab, 2);
    assert.equal(await textOf(tab, '[part~=finish]'), 'Ljúka leiknum');
    await clickFinish(tab);

    const { score, record } = await posted('solo-end');
    assert.deepEqual(engine.verify(record, lexicons.is), { ok: true, score });
    assert.equal(await inParent(() => document.querySelector('iframe').dataset.score), `${score}`);
    assert.deepEqual(
      await inParent(() =>
        window.posted
          .filter(({ type }) => !/ready|resize/.test(type))
          .map(({ type, detail }) => ({ type, ...detail })),
      ),
      await tab.evaluate(() => window.events),
    );
    await clickWhenSettled('button', { name: 'Yfirferð' });
    await until(tab, () => innerHeight > 672);
    await assertFrameFits();
    assert.equal(site.assets.requests.includes('/solo-worker.js'), !!setup.query);
  });
}

test('a narrow frame that starts too short settles at one height, at its full width', async () => {
  await openFrame({ query: '?game=tiles', style: 'width: 360px; height: 200px' });
  assert.equal(await assertFrameFits(), 360 + 252);
  const heights = await inParent(() =>
    window.posted.filter(({ type }) => type === 'solo-resize').map(({ detail }) => detail.height),
  );
  assert.deepEqual([...new Set(heights)], [360 + 252]);
});

test('parameters are attributes in any letter case, and nothing else gets through', async () => {
  const query = new URLSearchParams({
    Game: 'Tiles',
    seed: 'Á & b',
    target: '100',
    lang: 'nb',
    player: '<img src=/planted>',
    onclick: 'alert(1)',
    style: 'display:none',
    background: 'url(/planted)',
    'worker-url': '/planted',
  });
  await openFrame({ query: `?${query}` });
  const { tab, site } = world;
  assert.deepEqual(
    await tab.evaluate(() =>
      [...window.game.attributes].map(({ name, value }) => `${name}=${value}`),
    ),
    [
      'game=Tiles',
      'seed=Á & b',
      'target=100',
      'lang=nb',
      'player=<img src=/planted>',
      'worker-url=solo-worker.js',
      'spoilers=next-day',
    ],
  );
  assert.equal(await textOf(tab, '[part~=player]'), '<img src=/planted>');
  assert.deepEqual(await tab.evaluate(() => [document.documentElement.lang, document.title]), [
    'nb',
    await textOf(tab, 'h2'),
  ]);
  assert.ok(!site.assets.requests.includes('/planted'));
});

test('a bad parameter is shown and posted', async () => {
  const error = await openFrame({ query: '?time-limit=soon', awaited: 'solo-error' });
  assert.equal(error.code, 'bad-attribute');
  assert.match(await textOf(world.tab, '[role=alert]'), /time-limit/);
});

test('a challenge link from the frame opens the iframe page itself, with the same deal', async () => {
  const { tab, site } = world;
  await openFrame({ query: '?lang=en&storage=none' });
  await tab.evaluate(() => window.game.start());
  const { board } = await snapshot(tab);
  await playMoves(tab, 2);
  await tab.evaluate(() => {
    addEventListener('solo-share', (event) => event.preventDefault());
    return window.game.finish();
  });
  await clickWhenSettled('[part~=share]');
  const { url } = await posted('solo-share');
  assert.ok(url.startsWith(`${site.assets.url}/embed.html?lang=en&storage=none#`), url);

  await tab.goto(url);
  await tab.evaluate(installProbe);
  await middleOf(tab, 'p', { name: 'A friend challenges you' });
  await click(tab, START);
  assert.equal(await eventually(async () => (await snapshot(tab)).board), board);
});

test('a frame that knows its article shares links to it, and takes the challenge in one', async () => {
  const { tab, site } = world;
  const passOn = snippets('embedding', 'An iframe', 'html')[2];
  const frame = FRAME.replace(/\?[^"]*/, '?daily&series=herald&storage=none');
  async function enterArticle(url) {
    await tab.goto(url);
    await posted('solo-ready');
    await tab.evaluate(installProbe);
  }
  const article = site.publish(servedBy(site.assets, LISTENER + frame + passOn), { head: PARENT });
  await enterArticle(article);
  await tab.evaluate(() => window.game.start());
  assert.equal((await posted('solo-start')).series, 'herald');
  await playMoves(tab, 1);
  await tab.evaluate(() => {
    addEventListener('solo-share', (event) => event.preventDefault());
    return window.game.finish();
  });
  await clickWhenSettled('[part~=share]');
  const { url } = await posted('solo-share');
  assert.ok(url.startsWith(`${article}#solo-game=`), url);

  await enterArticle(url.replace('#', '?again#'));
  await middleOf(tab, 'p', { name: 'A friend challenges you' });
});

test('opened by itself, the page takes specials, scores and word links only from its own site', async () => {
  const { tab, site } = world;
  async function taken(specials, definitions) {
    const query = new URLSearchParams({
      daily: '',
      specials,
      scores: specials,
      'definition-url': definitions,
    });
    await tab.goto(`${site.assets.url}/embed.html?${query}`);
    return until(tab, () => document.querySelector('solo-game')?.getAttributeNames().join());
  }
  assert.equal(
    await taken('specials.json', '/words/{word}'),
    'daily,specials,scores,definition-url,spoilers',
  );
  assert.equal(
    await taken(`${site.host.url}/specials.json`, `${site.host.url}/{word}`),
    'daily,spoilers',
  );
  assert.equal(await taken(' {"2027-04-01":{}}', 'data:,{word}'), 'daily,spoilers');
});

test('the frame posts the newer events too', async () => {
  const query = '?daily=2020-01-01&archive=0&view=solution';
  assert.equal((await openFrame({ query, awaited: 'solo-locked' })).date, '2020-01-01');
});
