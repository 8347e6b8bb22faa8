// The desk, as an editor with no Node uses it.
import { readFile, writeFile, mkdir } from 'node:fs/promises';
import axe from 'axe-core';
import { parse } from 'csv-parse/sync';
import { playDaily, serve as serveScores } from '../../bench/support/score-server.ts';
import { addDays, latestDate } from '../../src/common/dates.ts';
import { expect, test, world } from './support/harness.js';
import { call, playGame } from './support/games.js';
import { heldAt } from './support/held-clock.js';
import { engine, lexicons, snapshot } from './support/player.js';
import { answer } from './support/site.js';

const TODAY = '2027-03-17';
const TOMORROW = '2027-03-18';
const prepare = heldAt(`${TODAY}T12:00Z`);

const openDesk = (query = '') =>
  world.visit(`${world.site.assets.url}/desk.html?${query}`, { prepare, ready: false });
const serve = (path, body) => world.site.assets.routes.set(path, answer(body, 'text/plain'));
const special = (words, lexicon = lexicons.en) => ({
  title: words[0],
  letters: engine.solo.compose(words, lexicon).letters,
  words,
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, date) => page.locator(`.day-card:has([datetime="${date}"])`);
const status = (page) => page.locator('.saving [role=status]');
const boardOn = async (page) =>
  (await page.locator('figure [font-weight="700"]').first().textContent()).replace(/\s/g, '');

/** Presses a button, and gives the files that it downloads, by their names. */
async function download(page, name, count = 1) {
  const files = [];
  const all = page.waitForEvent('download', (file) => files.push(file) === count);
  await button(page, name).click();
  await all;
  const read = async (file) => [file.suggestedFilename(), await readFile(await file.path())];
  return Object.fromEntries(await Promise.all(files.map(read)));
}

const saveSpecials = async (page) =>
  JSON.parse((await download(page, 'Save file'))['specials.json']);

/** Answers the next question, and gives its text. */
const answerNext = (page, reply) =>
  page.waitForEvent('dialog').then((dialog) => dialog[reply]().then(() => dialog.message()));

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function compose(page, date, words) {
  await card(page, date).click();
  await page.fill('[name=words]', words);
  await page.keyboard.press('Enter');
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ exclude: '.day-card svg' }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('it shows two weeks of the readers’ boards, with their par', async () => {
  const page = await openDesk();
  const reader = await world.open('<solo-game daily lexicon="en"></solo-game>', { prepare });
  const { par } = await playGame(reader, 1, lexicons.en);
  await expect(card(page, TODAY)).toContainText(`Par ${par}`);
  await expect(page.locator('.day-card')).toHaveCount(14);
  expect(await boardOn(page)).toBe(engine.solo.deal(engine.dailySeed(TODAY), lexicons.en));
  await expectAccessible(page);

  await page.fill('[name=series]', 'Herald');
  await page.keyboard.press('Enter');
  const board = engine.solo.deal(engine.dailySeed(TODAY, 'herald'), lexicons.en);
  await expect.poll(() => boardOn(page)).toBe(board);
  expect(new URL(page.url()).search).toBe('?series=Herald');
});

test('it starts from the dictionary that the site has, or that its specials are in', async () => {
  serve('/lexicons/index.json', '{"lexicons": ["nb", "en"]}');
  const page = await openDesk('lang=is');
  await expect(page.getByLabel('Orðabók')).toHaveValue('nb');
  await expect(page.locator('.day h2')).toHaveText('Miðvikudagur 17. mars 2027');

  const rude = { letters: `SHIT${'E'.repeat(96)}` };
  serve('/specials.json', JSON.stringify({ [TODAY]: special(['SNOW']), [TOMORROW]: rude }));
  await page.goto(page.url().replace('lang=is', 'lang=nb'));
  await expect(page.getByLabel('Ordbok')).toHaveValue('en');
  await expect(card(page, TOMORROW)).toContainText('Grovt: SHIT');
});

test('it composes a special of any words, plays it, and saves it among the other dates', async () => {
  serve('/specials.json', '{ "2027-12-24": { "letters": "unfinished", "note": "Ask Þóra" }, }');
  const page = await openDesk();
  await compose(page, TOMORROW, 'snow þorn');
  await expect(page.getByRole('alert')).toHaveText(/ÞORN has “Þ”/);
  await compose(page, TOMORROW, 'whitby, snow + pizza');
  await page.locator('[name=title]').pressSequentially('<i>By the sea');
  await expect(page.locator('.themed', { hasText: 'WHITBY' })).toBeVisible();
  await expect(status(page)).toHaveText('Unsaved changes: 18 March 2027');
  expect(await asksBeforeLeaving(page)).toBe(true);

  const letters = await boardOn(page);
  await button(page, 'Play').click();
  await expect(page.locator('solo-game').getByText('<i>By the sea')).toBeVisible();
  await call(page, 'start');
  expect((await snapshot(page)).board).toBe(letters);
  await page.click('dialog > form button');
  const drawing = `${(await download(page, 'Download SVG'))['solo-2027-03-18.svg']}`;
  expect(drawing).toMatch(/^<svg [^]*&#60;i&#62;By the sea[^]*>WHITBY<\/tspan>/);

  // A colleague adds a date meanwhile.
  const others = { '2027-12-24': { letters: 'unfinished', note: 'Ask Þóra' }, '2027-12-31': {} };
  serve('/specials.json', JSON.stringify(others));
  const mine = { title: '<i>By the sea', letters, words: ['WHITBY', 'SNOW', 'PIZZA'] };
  expect(await saveSpecials(page)).toEqual({ [TOMORROW]: mine, ...others });
  await expect(status(page)).toHaveText(/^\s*Saved.*upload.*specials\.json/s);
  expect(await asksBeforeLeaving(page)).toBe(false);

  // The file isn't uploaded yet, and words that are only typed are not in the next one.
  await compose(page, '2027-03-19', 'frost');
  await card(page, '2027-03-20').click();
  await page.fill('[name=words]', 'forgotten');
  const dates = Object.keys(await saveSpecials(page));
  expect(dates).toEqual([TOMORROW, '2027-03-19', ...Object.keys(others)]);
  await expect(status(page)).toHaveText(/^\s*Typed, but on no board yet: 20 March 2027/);
  await expect(status(page)).toHaveText(/upload.*specials\.json/s);
  expect(await asksBeforeLeaving(page)).toBe(true);
});

test('it asks before it changes today’s board, or saves over a file that it cannot read', async () => {
  serve('/specials.json', '{\n"2027-12-24" {} }');
  const page = await openDesk();
  await expect(status(page)).toContainText('line 2 of the file isn’t valid JSON');
  for (const [date, question] of [
    [TOMORROW, /its specials won’t be in the saved one/],
    [TODAY, /Readers may have played 17 March 2027 already/],
  ]) {
    await compose(page, date, 'snow');
    const asked = answerNext(page, 'dismiss');
    await button(page, 'Save file').click();
    expect(await asked).toMatch(question);
    await expect(status(page)).toContainText('Not saved: you cancelled.');
  }
});

test('it refuses to save a file that is too large for the widget', async () => {
  serve('/specials.json', JSON.stringify({ note: 'é'.repeat(499_950) }));
  const page = await openDesk();
  await compose(page, TOMORROW, 'snow');
  await button(page, 'Save file').click();
  await expect(status(page)).toContainText('Not saved: the specials would take over 1 MB');
});

test('it imports what can be played, and names the rest', async () => {
  const page = await openDesk();
  const entry = special(['SNOW']);
  const rows = { ...entry, letters: entry.letters.match(/.{10}/g) };
  const text = `\ufeff// Ours\n${JSON.stringify({ [TOMORROW]: rows, '2027-03-19': { letters: 'abc' } })}`;
  const file = { name: 'old.json', mimeType: 'text/plain', buffer: Buffer.from(text, 'utf16le') };
  await page.setInputFiles('[type=file]', file);
  await expect(page.getByText('19 March 2027: a board has 100 letters, not 3.')).toBeVisible();
  expect(await saveSpecials(page)).toEqual({ [TOMORROW]: entry });
});

test('of two editors on one date, the second is shown the first one’s special, and chooses', async () => {
  const page = await openDesk();
  await compose(page, TOMORROW, 'snow');
  serve('/specials.json', JSON.stringify({ [TOMORROW]: special(['FROST']) }));
  await button(page, 'Save file').click();
  await expect(status(page)).toContainText('Not saved, as a colleague changed the same day');
  await expect(page.locator('.composer')).toContainText('FROST · FROST');
  await button(page, 'Replace it with mine').click();
  expect((await saveSpecials(page))[TOMORROW].words).toEqual(['SNOW']);
});

test('it blocks and adds words, on top of what the site has by then', async () => {
  const page = await openDesk('tab=words');
  async function saveWord(word, verdict, action) {
    await page.fill('[name=word]', word);
    await expect(page.getByText(verdict)).toBeVisible();
    await button(page, action).click();
    const files = await download(page, 'Save file', 2);
    await expect(status(page)).toHaveText(
      /^\s*Saved.*lexicons\/en\.lex\s+\S*lexicons\/en\.lex\.js/s,
    );
    return files['en.lex'];
  }
  const first = await saveWord('cat', 'CAT scores in both games.', 'Block');
  const amended = await engine.loadLexicon(await saveWord('Whitby', 'WHITBY is not in', 'Add'));
  expect([amended.name, amended.has('CAT'), amended.countsInSolo('WHITBY')]).toEqual([
    'en',
    false,
    true,
  ]);
  await expect(page.getByText('You have blocked: CAT')).toBeVisible();
  await expectAccessible(page);

  serve('/lexicons/en.lex', first);
  const { amendments } = await engine.loadLexicon(await saveWord('dog', 'DOG scores', 'Block'));
  expect(amendments).toEqual({ add: [], block: ['CAT', 'DOG'] });
});

for (const [query, moves] of [['game=tiles'], ['game=tiles&racks=7', 7]]) {
  test(`${query} has the readers’ rack, a solution, and no specials`, async () => {
    const page = await openDesk(query);
    const caption = await page.locator('figcaption', { hasText: 'First rack' }).textContent();
    await expect(page.locator('[name=words], [type=file]')).toHaveCount(0);
    if (moves) await expect(page.locator('.move')).toHaveCount(moves);
    expect(await download(page, 'Download SVG')).toHaveProperty(['tiles-2027-03-17.svg']);
    await button(page, 'Play').click();
    await call(page, 'start');
    expect(caption).toContain((await snapshot(page)).rack);
  });
}

test('it charts a score server’s figures, and downloads them with text as text', async () => {
  // Creating the server's database takes most of the time.
  test.slow();
  const folder = test.info().outputPath();
  const date = addDays(latestDate(Date.now()), -2);
  const { letters, ...theme } = { ...special(['WHITBY']), title: '=1+1, "Þórs"' };
  await mkdir(folder, { recursive: true });
  await writeFile(`${folder}/specials.json`, JSON.stringify({ [date]: { letters, ...theme } }));
  const options = ['--database', `${folder}/scores`, '--specials', `${folder}/specials.json`];
  const server = await serveScores(['--series', 'herald', ...options], 'secret');
  try {
    const order = { date, series: 'herald', special: { letters, special: theme } };
    const games = [1, 2, 3, 4].map((moves) => playDaily(lexicons.en, { ...order, moves }));
    for (const [index, record] of games.entries()) {
      const path = index < 3 ? 'scores' : 'starts';
      await fetch(`${server.url}/${path}`, { method: 'POST', body: JSON.stringify(record) });
    }

    const page = await openDesk('tab=figures');
    await page.fill('[name=scores]', `${server.url}/`);
    await page.fill('[name=token]', 'guess');
    await button(page, 'Show').click();
    await expect(page.getByRole('alert')).toHaveText('The token is wrong.');
    await page.fill('[name=token]', 'secret');
    await button(page, 'Show').click();
    for (const name of ['Started 4 · Finished 3', `Median score ${games[1].score}`, 'time 0:20']) {
      await expect(page.getByRole('img', { name })).toBeVisible();
    }
    expect(page.url()).not.toContain('secret');
    await expectAccessible(page);

    const [csv] = Object.values(await download(page, 'Download CSV'));
    const figures = ['4', '3', `${games[1].score}`, '20'];
    expect(parse(csv, { bom: true }).slice(1)).toEqual([
      [date, 'herald', 'solo', 'en', '300', '', '', `'${theme.title}`, ...figures],
    ]);
  } finally {
    await server.stop();
  }
});
