import assert from 'node:assert/strict';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { PROBE_TAG, test, world } from './support/any-browser.js';
import { PLAIN_HOST } from './support/browser.js';
import { policy, servedBy, snippets } from './support/manual.js';
import { engine, heard, lexicons, snapshot } from './support/player.js';
import { PROBE_SOURCE } from './support/probe.js';
import {
  assertLaidOut,
  click,
  clickStart,
  middleOf,
  nthEvent,
  swapLetters,
  textOf,
  until,
  clickFinish,
} from './support/reader.js';
import { answer, DIST, SCRIPT } from './support/site.js';

const built = (name) => readFile(new URL(name, DIST));
const [worker, dictionary] = await Promise.all(['solo-worker.js', 'lexicons/is.lex'].map(built));
const chunks = (await readdir(new URL('parts', DIST))).map((name) => `parts/${name}`);
const unzipped = dictionary[0] === 0x1f ? gunzipSync(dictionary) : dictionary;

const GAME = '<solo-game seed="load" lang="is"></solo-game>';
const [OWN_WORKER] = snippets('strict-policies', 'Without `blob:` workers', 'html');
const WITH_NONCE = snippets('strict-policies', 'Nonces', 'html')[0].replace(
  'solo-loader.min.js',
  SCRIPT,
);
const TRUSTED_TYPES = policy('Trusted Types');
const tagFor = (name) => `<script src="https://static.example.com/solo/${name}" defer></script>`;
const TAG = tagFor(SCRIPT);
const asModule = (tag) => tag.replace('defer', 'type="module"');
const withWorkerUrl = (url) => GAME.replace('>', ` worker-url="${url}">`);
const FULL_FRAME = 'position:fixed;left:0;top:0;width:100%;height:100%;border:0';

/** Builds a publisher's page out of any mix of hazards, and opens it. */
async function openPage({ tag = TAG, body = GAME, csp, noCors, legacy, plain, sandbox, lexicon }) {
  const { site, tab } = world;
  const { host, assets } = site;
  host.routes.set('/solo/solo-worker.js', answer(worker, 'text/javascript'));
  if (noCors) assets.headers = {};
  if (lexicon) assets.routes.set('/lexicons/is.lex', lexicon);
  const headers = csp ? { 'content-security-policy': servedBy(assets, csp) } : {};
  if (legacy) {
    headers['content-type'] = 'text/html; charset=windows-1252';
    for (const name of [SCRIPT, ...chunks]) {
      const type = 'text/javascript; charset=windows-1252';
      assets.routes.set(`/${name}`, answer(await built(name), type));
    }
  }
  // The probe has another nonce, so that the widget cannot get by on the wrong one.
  if (csp)
    headers['content-security-policy'] = headers['content-security-policy'].replace(
      "'nonce-NONCE'",
      "$& 'nonce-PROBE'",
    );
  const head = PROBE_TAG.replace('>', ' nonce="PROBE">') + servedBy(assets, tag);
  let url = site.publish(body, { head, headers });
  if (plain) url = url.replace('127.0.0.1', PLAIN_HOST);
  if (sandbox) {
    const frame = `<iframe sandbox="allow-scripts" src="${url}" style="${FULL_FRAME}"></iframe>`;
    url = site.publish(frame, { head: '' });
  }
  await tab.goto(plain ? url.replace('127.0.0.1', PLAIN_HOST) : url);
  if (sandbox) await tab.enterFrame();
}

/** Plays two moves by clicks, and finishes. Tells where the engine ran. */
async function play() {
  const { tab } = world;
  await clickStart(tab);
  assert.equal((await snapshot(tab)).board, engine.solo.deal('load', lexicons.is));
  await swapLetters(tab, 2);
  await assertLaidOut(tab);
  assert.equal(await textOf(tab, '[part~=finish]'), 'Ljúka leiknum');
  await clickFinish(tab);
  const { record } = await nthEvent(tab, 'solo-end');
  assert.deepEqual(await tab.evaluate(() => window.game.history()), [record]);
  assert.equal((await heard(tab, 'solo-score')).length, 2);
  const urls = await tab.evaluate(() =>
    window.probe.workers.filter((each) => each.answered && !each.ended).map((each) => each.url),
  );
  return urls.map((url) => (url.startsWith('blob:') ? 'blob' : 'file')).join() || 'main thread';
}

/** `engineIn` and `byScript` say which way the page must have taken; `clean` that it broke no policy. */
function testPages(pages) {
  for (const [name, page] of Object.entries(pages)) {
    const { engineIn = 'blob', byScript = false, clean = !page.csp } = page;
    test(name, async () => {
      await openPage(page);
      const { tab, site } = world;
      // Firefox 140 has no Trusted Types, and so forbids nothing under them.
      const isIgnored =
        /^require-trusted-types-for[^;]*; trusted-types[^;]*;?$/.test(page.csp) &&
        !(await tab.evaluate(() => 'trustedTypes' in window));
      assert.equal(await play(), isIgnored ? 'blob' : engineIn);
      assert.equal(site.assets.requests.includes('/lexicons/is.lex.js'), byScript);
      assert.doesNotMatch(site.host.requests.join(), /lexicons/);
      const seen = await tab.evaluate(() => ({
        violations: window.probe.violations,
        secure: isSecureContext,
        encoding: document.characterSet,
        opaque: window.origin === 'null',
      }));
      if (clean) assert.deepEqual(seen.violations, []);
      if (page.plain) assert.equal(seen.secure, false);
      assert.equal(seen.encoding, page.legacy ? 'windows-1252' : 'UTF-8');
      assert.equal(seen.opaque, !!page.sandbox);
    });
  }
}

test.describe('one hazard', () =>
  testPages({
    'the script is on another origin': {},
    "worker-src 'self'": { csp: "worker-src 'self'", engineIn: 'main thread' },
    "worker-src 'none'": { csp: "worker-src 'none'", engineIn: 'main thread' },
    'worker-url is missing': { body: withWorkerUrl('/missing.js') },
    'Trusted Types without our name, for the whole script': {
      tag: tagFor('solo-game.js'),
      csp: TRUSTED_TYPES.replace(' solo-game', ''),
      engineIn: 'main thread',
    },
    "style-src 'self'": { csp: "style-src 'self'", clean: true },
    'no CORS header': { noCors: true, byScript: true },
    "connect-src 'none'": { csp: "connect-src 'none'", byScript: true },
    'the script twice, where policies may not repeat': {
      tag: TAG + TAG + asModule(TAG),
      csp: TRUSTED_TYPES.replace(" 'allow-duplicates'", ''),
      clean: true,
    },
    'both scripts, where policies may not repeat': {
      tag: TAG + tagFor('solo-game.js') + tagFor('solo-loader.min.js'),
      csp: TRUSTED_TYPES.replace(" 'allow-duplicates'", ''),
      clean: true,
    },
    'the server answers 404 for .lex': {
      lexicon: (_, response) => response.writeHead(404).end(),
      byScript: true,
    },
    'windows-1252': { legacy: true },
    'a sandboxed frame': { sandbox: true },
    'plain http': { plain: true },
    'the dictionary already unzipped': { lexicon: answer(unzipped, 'text/plain') },
    'the dictionary as a gzip file': { lexicon: answer(gzipSync(unzipped), 'application/gzip') },
    'the dictionary zipped in transit': {
      lexicon: answer(gzipSync(dictionary), 'text/plain', { 'content-encoding': 'gzip' }),
    },
    'a module': { tag: asModule(TAG) },
    "a module, after a script of the host's with a like name": {
      tag: `<script type="text/plain" src="/js/solo-game-scores.js"></script>${asModule(TAG)}`,
    },
    'a module with no tag': {
      tag: `<script type="module">import "https://static.example.com/solo/${SCRIPT}?v=2"</script>`,
    },
  }));

test.describe("the manual's policies", () =>
  testPages({
    usual: { csp: policy('The usual policy'), clean: true },
    'worker-url': {
      body: OWN_WORKER.replace('>', ' seed="load" lang="is">'),
      csp: policy('Without `blob:` workers'),
      engineIn: 'file',
      clean: true,
    },
    nonces: { tag: WITH_NONCE, csp: policy('Nonces'), clean: true },
    "nonces with 'strict-dynamic' and Trusted Types": {
      tag: WITH_NONCE,
      csp: `${policy('Nonces').replace("'nonce-NONCE'", "$& 'strict-dynamic'")}; ${TRUSTED_TYPES}`,
      clean: true,
    },
    'worker-url with Trusted Types': {
      body: withWorkerUrl('/solo/solo-worker.js'),
      csp: `${policy('Without `blob:` workers')}; ${TRUSTED_TYPES}`,
      engineIn: 'file',
      clean: true,
    },
  }));

const NONCE_ONLY = `default-src 'none'; script-src 'nonce-NONCE'; worker-src 'none'; ${TRUSTED_TYPES}`;
const EVERYTHING = {
  tag: WITH_NONCE + WITH_NONCE,
  body: withWorkerUrl('/solo/solo-worker.js'),
  csp: NONCE_ONLY,
  noCors: true,
  legacy: true,
  plain: true,
  sandbox: true,
  engineIn: 'main thread',
  byScript: true,
};

test.describe('hazards together', () => {
  testPages({
    'a module that may load nothing but by its nonce': {
      tag: asModule(WITH_NONCE).replace('.js', '.js?v=2'),
      csp: NONCE_ONLY,
      legacy: true,
      engineIn: 'main thread',
      byScript: true,
    },
    'a sandboxed frame on plain http, with no CORS header and an unreachable worker-url': {
      body: withWorkerUrl('/solo/solo-worker.js'),
      sandbox: true,
      plain: true,
      noCors: true,
      byScript: true,
    },
    'all at once': EVERYTHING,
  });

  test('a review is analysed on the main thread', async () => {
    await openPage({ ...EVERYTHING, body: GAME });
    assert.equal(await play(), 'main thread');
    await world.tab.evaluate(() => (window.game.lang = 'en'));
    await click(world.tab, 'button', { name: 'Review' });
    await middleOf(world.tab, 'button', { name: 'Watch' });
  });
});

test('a sandboxed frame says that history is not being saved', async () => {
  await openPage({ sandbox: true, body: '<solo-game></solo-game>' });
  await clickStart(world.tab);
  await until(world.tab, () =>
    window.probe.all('p').some((each) => each.textContent.includes('isn’t being saved')),
  );
});

test('plain http keeps history over a reload', async () => {
  await openPage({ plain: true });
  await play();
  await world.tab.goto(await world.tab.evaluate(() => location.href));
  assert.equal((await world.tab.evaluate(() => window.game.history())).length, 1);
});

test('a file:// page', async () => {
  const folder = test.info().outputPath('solo á #');
  for (const name of [SCRIPT, 'parts', 'lexicons']) {
    await cp(new URL(name, DIST), join(folder, 'solo', name), { recursive: true });
  }
  const page = join(folder, 'index.html');
  const scripts = `<script>${PROBE_SOURCE}</script><script src="solo/${SCRIPT}" defer></script>`;
  await writeFile(page, `<!doctype html>${scripts}${GAME}`);
  await world.tab.goto(pathToFileURL(page).href);
  assert.equal(await play(), 'blob');
});

for (const [heading, isDaily] of [
  ['Plain HTML', false],
  ['The daily game', true],
]) {
  test(`the manual's snippet: ${heading}`, async () => {
    const [html] = snippets('embedding', heading, 'html');
    const tab = await world.open(servedBy(world.site.assets, html), { head: '' });
    await clickStart(tab);
    await swapLetters(tab, 1);
    await clickFinish(tab);
    assert.equal('date' in (await nthEvent(tab, 'solo-end')).record.deal, isDaily);
  });
}
