// An editor's specials, and view="solution".
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test, world } from './support/harness.js';
import {
  assertVerifies,
  call,
  playGame,
  screenText,
  setAttribute,
  sharedBy,
} from './support/games.js';
import { heldAt, setClock } from './support/held-clock.js';
import {
  engine,
  find,
  heard,
  hears,
  lexicons,
  PHONE,
  playMoves,
  press,
  sees,
  snapshot,
  waitForEvents,
} from './support/player.js';
import { DIST } from './support/site.js';

const TODAY = '2027-04-01';
const prepare = heldAt(`${TODAY}T12:00Z`);
const WORDS = ['SNOW', 'FROST', 'SLEDGE'];
const { letters, moves } = engine.solo.compose(WORDS, lexicons.en);
const fileWith = (changes) => ({
  [TODAY]: { title: '<b>Winter</b>', letters, words: WORDS, ...changes },
});
const ORDINARY = engine.solo.deal(engine.dailySeed(TODAY), lexicons.en);

const widget = (attributes, inside = '') =>
  `<solo-game lexicon="en" ${attributes}>${inside}</solo-game>`;
const open = (body, options) => world.open(body, { prepare, ...options });
const serve = (path, file) =>
  world.site.host.routes.set(path, (_, response) => response.end(JSON.stringify(file)));

test('a special takes its date, counts its words, and keeps the streak', async () => {
  serve('/specials.json', { ...fileWith(), '2027-04-09': 'at fault' });
  const page = await open(widget('daily specials="/specials.json"'));
  await sees(page, '1 April 2027');
  await sees(page, '<b>Winter</b>');
  await call(page, 'start');
  await find(page, '.status', '0 of 3 found');
  await call(page, 'play', moves[0]);
  await find(page, '.status', '1 of 3 found');
  await hears(page, '1 of 3 found.');
  await call(page, 'finish');
  const [{ record, rated, streak }] = await heard(page, 'solo-end');
  assert.deepEqual([record.deal.letters, rated, streak], [letters, false, 1]);
  assertVerifies(record);

  await setClock(page, '2027-04-02T12:00Z');
  const next = await playGame(page, 1, lexicons.en);
  assert.deepEqual([next.rated, next.streak], [true, 2]);
  assert.deepEqual(await heard(page, 'solo-error'), []);
});

test('a file that is uploaded while the tab lies open is the next day’s board', async () => {
  serve('/specials.json', {});
  const page = await world.open(widget('daily specials="/specials.json"'), {
    prepare: heldAt('2027-03-31T20:00Z'),
  });
  serve('/specials.json', fileWith());
  await setClock(page, `${TODAY}T07:00Z`);
  await call(page, 'start');
  assert.equal((await snapshot(page)).board, letters);
});

test('a file that comes after the start screen is still the board, and the solution waits for it', async () => {
  const held = [];
  world.site.host.routes.set('/specials.json', (_, response) => held.push(response));
  const page = await open(
    widget('daily specials="/specials.json"') +
      widget('daily view="solution" specials="/specials.json"'),
  );
  assert.doesNotMatch(await screenText(page), /Winter/);
  assert.equal(await page.locator('li').count(), 0);
  serve('/specials.json', fileWith());
  for (const response of held) response.end(JSON.stringify(fileWith()));
  await sees(page, 'Winter');
  await call(page, 'start');
  assert.equal((await snapshot(page)).board, letters);
  await find(page, 'li', 'SLEDGE');
});

test('a solution shows no board while the site cannot be asked for its specials', async () => {
  world.site.host.routes.set('/specials.json', (_, response) => response.writeHead(503).end());
  const page = await open(widget('daily view="solution" specials="/specials.json"'));
  await sees(page, 'HTTP 503');
  assert.equal(await page.locator('li').count(), 0);
  serve('/specials.json', fileWith());
  await press(page, 'Retry');
  await find(page, 'li', 'SLEDGE');
});

test('the property takes the file’s object, and a long title leaves Start in view', async () => {
  const page = await open(widget('daily specials="/none.json"'), { viewport: PHONE });
  await page.evaluate(
    (specials) => Object.assign(window.game, { specials }).ready,
    fileWith({ title: 'W'.repeat(10_000) }),
  );
  await sees(page, 'WWW…');
  assert.equal(await page.evaluate(() => window.game.getAttribute('specials')), null);
  const { bottom } = await page.$eval('[part=start]', (each) =>
    each.getBoundingClientRect().toJSON(),
  );
  const frame = await (await page.$('solo-game')).boundingBox();
  assert.ok(bottom <= frame.y + frame.height);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

test('whatever is wrong, the ordinary daily is rated, and one error names the date and the cause', async () => {
  const { routes } = world.site.host;
  serve('/word.json', fileWith({ words: ['xxxxxxxxx'] }));
  routes.set('/stalled.json', (_, response) => response.write('{'));
  routes.set('/endless.json', (_, response) => response.write(' '.repeat(2e6)));
  const causes = {
    missing: /HTTP 404/,
    word: /"XXXXXXXXX" can’t be spelled/,
    stalled: /too long/,
    endless: /larger than 1 MB/,
  };
  const page = await open('', { ready: false });
  for (const [name, cause] of Object.entries(causes)) {
    await page.evaluate(
      (markup) => {
        window.events.length = 0;
        document.body.innerHTML = markup;
      },
      widget(`daily storage="${name}" specials="/${name}.json"`),
    );
    const { rated, record } = await playGame(page, 1, lexicons.en);
    assert.deepEqual([rated, record.deal.letters], [true, ORDINARY]);
    const [{ code, message }, ...more] = await heard(page, 'solo-error');
    assert.deepEqual([code, message.includes(TODAY), more], ['bad-specials', true, []]);
    assert.match(message, cause);
  }
});

test('the daily plays without the chunk that reads specials', async () => {
  const parts = new URL('parts/', DIST);
  for (const name of readdirSync(parts)) {
    if (!readFileSync(new URL(name, parts), 'utf8').includes('specialsMisfit')) continue;
    world.site.assets.routes.set(`/parts/${name}`, (_, response) => response.writeHead(503).end());
  }
  const head = `<script src="${world.site.assets.url}/solo-loader.min.js" defer></script>`;
  const page = await open(widget('daily specials="/specials.json"'), { head, lang: 'nb' });
  await call(page, 'start');
  assert.equal((await snapshot(page)).board, ORDINARY);
  assert.deepEqual(
    (await heard(page, 'solo-error')).map(({ message }) => message),
    ['Kan ikke vise temabrett for 2027-04-01: En del av spillet ble ikke lastet.'],
  );
});

test('a link’s special has the site’s own title, or none', async () => {
  serve('/forged.json', fileWith({ title: 'A stranger’s words' }));
  serve('/specials.json', fileWith());
  const sender = await open(widget('daily storage="none" specials="/forged.json"'));
  await playGame(sender, 1, lexicons.en);
  const { hash } = new URL((await sharedBy(sender)).url);
  for (const [attribute, title] of [
    ['specials="/specials.json"', '<b>Winter</b>'],
    ['', ''],
  ]) {
    const url = world.site.publish(widget(`daily storage="none" ${attribute}`));
    const { record } = await playGame(await world.visit(url + hash, { prepare }), 1, lexicons.en);
    assert.deepEqual(
      [record.deal.letters, record.deal.special],
      [letters, { title, words: WORDS }],
    );
  }
});

test('a solution waits for its day to end, finds the theme words, steps and prints', async () => {
  serve('/specials.json', fileWith());
  const page = await open(
    widget(`daily="${TODAY}" view="solution" spoilers="next-day" specials="/specials.json"`),
  );
  await sees(page, 'The solution is shown when the day is over.');
  await setClock(page, '2027-04-02T12:00Z');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await waitForEvents(page, 'solo-screen');
  const words = await page.$$eval('li .grow', (all) =>
    all.flatMap((each) => each.textContent.split(', ')),
  );
  assert.deepEqual(
    WORDS.filter((word) => !words.includes(word)),
    [],
  );
  assert.deepEqual(
    words.filter((word) => !WORDS.includes(word) && lexicons.en.kind(word) !== 'everyday'),
    [],
  );
  await press(page, 'Next');
  await hears(page, 'Move 2 of');

  await call(page, 'start');
  assert.equal((await call(page, 'play', moves[0])).code, 'not-playing');
  const types = await page.evaluate(() => window.events.map(({ type, screen }) => screen ?? type));
  assert.deepEqual(types, ['solo-ready', 'solution']);

  const shown = () =>
    page.$$eval(':is(.grid, .on-paper svg)', (all) =>
      all.filter((each) => each.checkVisibility()).map((each) => each.localName),
    );
  assert.deepEqual(await shown(), ['div']);
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(await shown(), ['svg', 'svg']);
});

test('a solution makes its deal practice, but only once it is open and reached', async () => {
  const attributes = 'game="tiles" daily="yesterday"';
  const page = await open(
    `${widget(attributes)}<p style="height: 3000px"></p>
    ${widget(`id="solution" ${attributes} view="solution" archive="0"`, '<p slot="locked">Subscribe</p>')}`,
  );
  const exported = async () => JSON.parse(await call(page, 'exportHistory'));
  const untouched = await exported();
  await page.$eval('#solution', (each) => each.ready);
  await sees(page, 'This day is closed.');
  assert.equal(await page.$eval('[slot=locked]', (each) => each.checkVisibility()), true);
  await page.$eval('#solution', (each) => each.removeAttribute('archive'));
  await find(page, 'li', '+');
  assert.deepEqual(await exported(), untouched);

  await page.$eval('#solution', (each) => each.scrollIntoView());
  await find(page, '[part~=start]', 'Practice');
  await press(page, 'Calendar');
  await find(page, '.day', '1 April 2027');
  await press(page, 'Previous');
  await sees(page, '31 March 2027: Solution seen. Practice');
  assert.equal((await playGame(page)).rated, false);
});

test('a solution takes no link, which would scroll the reader to it', async () => {
  const url = world.site.publish(
    `<p style="height: 3000px"></p>${widget('daily view="solution"')}`,
  );
  const page = await world.visit(`${url}#solo-game=1-cut`, { prepare });
  await find(page, 'li', '+');
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.deepEqual(await page.evaluate(() => window.events.map(({ type }) => type)), [
    'solo-ready',
  ]);
});

test('a game in progress is neither resumed nor disturbed by its solution', async () => {
  const page = await open(widget('daily'));
  await call(page, 'start');
  await playMoves(page, 1, lexicons.en);
  const { board } = await snapshot(page);
  await setAttribute(page, 'view', 'solution');
  await waitForEvents(page, 'solo-screen');
  await call(page, 'finish');
  assert.doesNotMatch(await screenText(page), /Finish|5:00/);
  await setAttribute(page, 'view', '');
  assert.equal((await snapshot(page)).board, board);
  await call(page, 'finish');
  assert.deepEqual(
    (await call(page, 'history')).map(({ rated }) => rated),
    [true],
  );
});
