// What an administrator uploads under Settings → Sóló.
import { gunzipSync } from 'node:zlib';
import { call } from '../e2e/support/games.js';
import { engine, snapshot } from '../e2e/support/player.js';
import { connect, openGame, playGame } from './support/people.js';
import { expect, test as base } from './support/test.js';

const LEXICON = Buffer.from(
  await engine.compileLexicon(['cat', 'dog'], { alphabet: 'en', name: 'pets' }),
);
const LETTERS = 'ABCDEFGHIJKLMNOPRSTU'.repeat(5);
const EASTER = { title: 'Páskar', letters: LETTERS, words: ['CAT'] };
const SPECIALS = JSON.stringify({ '2020-04-01': EASTER });

const test = base.extend({
  async admin({ site, openProfile }, use) {
    const page = await openProfile('admin');
    await page.goto(`${site.url}/wp-admin/options-general.php?page=solo-game`);
    await use(page);
  },
});

/** Gives the page's notice. */
async function upload(page, name, content) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.locator('#solo-game-file').setInputFiles(file);
  const loaded = page.waitForEvent('load');
  await page.getByRole('button', { name: 'Upload', exact: true }).click();
  await loaded;
  return page.locator('#setting-error-solo-game').textContent();
}

const listed = (page) => page.locator('table.widefat a');

async function download(page, name) {
  const url = await listed(page).getByText(name, { exact: true }).getAttribute('href');
  return (await page.request.get(url)).json();
}

const publish = async (site, content) =>
  (await (await connect(site, 'author')).publish(content)).link;

test('a game takes its words from an upload, which gets a new address each time', async ({
  site,
  admin,
  page,
}) => {
  expect(await upload(admin, 'Gæludýr.php.LEX', LEXICON)).toMatch(/Uploaded gaeludyr-php\.lex/);
  const address = await listed(admin).getAttribute('href');
  await upload(admin, 'gaeludyr-php.lex', LEXICON);
  await expect(listed(admin)).not.toHaveAttribute('href', address);

  // As on a server that won't hand over a type of file that it doesn't know.
  await page.route(/\.lex\?/, (route) => route.fulfill({ status: 403 }));
  await openGame(page, await publish(site, '[solo-game lexicon="gaeludyr-php.lex"]'));
  await playGame(page);
  expect(await call(page, 'history')).toMatchObject([{ lexicon: { name: 'pets' } }]);
});

test('a specials file is taken as people write it, and adds to the one before', async ({
  site,
  admin,
  page,
}) => {
  const rows = JSON.stringify(LETTERS.toLowerCase().match(/.{10}/g));
  const byHand = `\ufeff{ // Easter\r\n "comment": "draft", "2020-4-1": { “title”: “Páskar”, "letters": ${rows}, "words": "cat" }, }`;
  expect(await upload(admin, 'easter.json', byHand)).toMatch(/Uploaded easter\.json/);
  const icelandic = { title: '', letters: 'Þ'.repeat(100), words: [] };
  const utf16 = Buffer.from(`\ufeff${JSON.stringify({ '2020-04-02': icelandic })}`, 'utf16le');
  expect(await upload(admin, 'easter.json', utf16)).toMatch(/Uploaded/);
  expect(await download(admin, 'easter.json')).toEqual({
    '2020-04-01': EASTER,
    '2020-04-02': icelandic,
  });

  await openGame(
    page,
    await publish(site, '[solo-game daily="2020-04-01" specials="easter.json"]'),
  );
  await call(page, 'start');
  expect((await snapshot(page)).board).toBe(LETTERS);
});

test('a file that could not be played is refused with the cause, and replaces nothing', async ({
  admin,
}) => {
  await upload(admin, 'specials.json', SPECIALS);
  const altered = gunzipSync(LEXICON);
  altered[altered.length - 20] ^= 1;
  const cases = [
    ['words.php', LEXICON, /Choose a dictionary/],
    ['words.lex', 'cat\ndog\n', /not a dictionary/],
    ['words.lex', LEXICON.subarray(0, -10), /cut short/],
    ['words.lex', altered, /damaged/],
    ['words.lex', Buffer.alloc(9e6), /larger than the limit of 2 MB/],
    ['specials.json', '{,}', /line 1 of the file isn’t valid JSON/],
    ['specials.json', '{"<b>Easter 2027":{}}', /"<b>Easter 2027" is not a date/],
    ['specials.json', SPECIALS.replace('ABC', 'AB'), /2020-04-01: a board has 100 letters, not 99/],
    ['specials.json', SPECIALS.replace('ABC', 'ABΩ'), /"Ω" is not a letter/],
    ['specials.json', SPECIALS.replace('CAT', 'ZOO'), /"ZOO" can’t be spelled/],
    ['specials.json', Buffer.from(SPECIALS, 'latin1'), /save it as UTF-8/],
  ];
  for (const [name, content, cause] of cases) {
    expect(await upload(admin, name, content)).toMatch(cause);
  }
  await expect(listed(admin)).toHaveText(['specials.json']);
  expect(await download(admin, 'specials.json')).toEqual(JSON.parse(SPECIALS));
});

test('only an administrator with a nonce changes them', async ({ site, admin }) => {
  await upload(admin, 'specials.json', SPECIALS);
  await upload(admin, 'pets.lex', LEXICON);
  const refusals = { editor: /Only an administrator/, admin: /link you followed has expired/ };
  for (const [name, refusal] of Object.entries(refusals)) {
    const user = await connect(site, name);
    for (const action of ['solo_game_upload', 'solo_game_delete']) {
      const init = { method: 'POST', body: new URLSearchParams({ name: 'specials.json' }) };
      expect(await user.text(`/wp-admin/admin-post.php?action=${action}`, init)).toMatch(refusal);
    }
  }
  await admin.locator('button[value="specials.json"]').click();
  await expect(listed(admin)).toHaveText(['pets.lex']);
  await admin.locator('button[value="pets.lex"]').click();
  await expect.poll(() => site.php(`return glob('wp-content/uploads/solo-game/*');`)).toEqual([]);
});
