// The routes through which the desk saves, and through which readers get its specials.
import { readFileSync } from 'node:fs';
import { DIST } from '../e2e/support/site.js';
import { connect, dateIn, setOptions, widgetsIn } from './support/people.js';
import { expect, test } from './support/test.js';

const SPECIALS = '/solo-game/v1/desk/specials&name=specials.json';
const LEXICON = '/solo-game/v1/desk/lexicon';

const special = (title) => ({ title, letters: 'ABCDEFGHIJ'.repeat(10), words: ['BAD'] });
const add = (date, title) => ({ date, before: null, after: special(title) });
const save = (user, ...changes) => user.rest('POST', SPECIALS, { changes });

/** The specials that a visitor gets with each of these shortcodes. */
async function servedFor(site, page, ...settings) {
  const html = await site.php(
    'return do_shortcode($input);',
    settings.map((each) => `[solo-game ${each}]`).join(''),
  );
  const widgets = await widgetsIn(page, html);
  return Promise.all(widgets.map(async ({ specials }) => (await fetch(specials)).json()));
}

test('only those who may edit others’ posts reach the desk', async ({ site }) => {
  for (const [name, status] of [
    [undefined, 401],
    ['anna', 403],
    ['author', 403],
  ]) {
    const user = await connect(site, name);
    for (const route of [SPECIALS, `${LEXICON}&name=en`]) {
      expect((await user.rest('GET', route)).status).toBe(status);
      expect((await user.rest('POST', route, { changes: [add('2020-01-01', '')] })).status).toBe(
        status,
      );
    }
    expect(await user.text('/wp-admin/admin.php?page=solo-game-desk')).not.toMatch(/<solo-desk/);
  }
});

test('two editors at once lose no special, and are told of a date that both changed', async ({
  site,
}) => {
  const editors = [await connect(site, 'editor'), await connect(site, 'deputy')];
  const dates = Array.from({ length: 12 }, (_, day) => dateIn(day + 1));
  const answers = await Promise.all(
    dates.map((date, at) => save(editors[at % 2], add(date, date), add('2099-01-01', date))),
  );
  const winners = dates.filter((_, at) => !answers[at].body.length);
  expect(winners).toHaveLength(1);
  expect((await editors[0].rest('GET', SPECIALS)).body).toEqual({
    ...Object.fromEntries(dates.map((date) => [date, special(date)])),
    '2099-01-01': special(winners[0]),
  });

  const removal = (title) => ({ date: dates[0], before: special(title), after: null });
  expect((await save(editors[0], removal('stale'))).body).toEqual([dates[0]]);
  expect((await save(editors[0], removal(dates[0]))).body).toEqual([]);
  expect((await editors[0].rest('GET', SPECIALS)).body).not.toHaveProperty(dates[0]);
});

test('a save that readers could not play is refused whole', async ({ site }) => {
  const editor = await connect(site, 'editor');
  const good = add('2020-01-01', 'Good');
  const faulty = [
    add('2020-02-30', ''),
    { ...good, after: { ...good.after, letters: 'A'.repeat(99) } },
    { ...good, after: { ...good.after, words: [1] } },
    'text',
  ];
  for (const change of faulty) expect((await save(editor, good, change)).status).toBe(400);
  expect((await save(editor, good, add('2020-01-02', 'x'.repeat(1e6)))).status).toBe(413);
  expect((await editor.rest('GET', SPECIALS)).body).toEqual({});
});

test('readers get a special on its day in the site’s zone, in its own series and words', async ({
  site,
  page,
}) => {
  const days = [-1, 0, 1, 2].map((offset) => dateIn(offset));
  await save(await connect(site, 'editor'), ...days.map((date) => add(date, date)));
  const datesFor = async (...settings) =>
    (await servedFor(site, page, ...settings)).map(Object.keys);
  // The offsets that make it noon of today and of another day, whatever the hour in UTC.
  const noon = 12 - new Date().getUTCHours();
  await setOptions(site, { gmt_offset: noon });
  expect(
    await datesFor('daily', 'daily series="other"', 'daily lexicon="is"', `daily="${days[3]}"`),
  ).toEqual([days.slice(0, 2), [], [], [days[0], days[1], days[3]]]);
  const [{ specials }] = await widgetsIn(
    page,
    await site.php(`return do_shortcode('[solo-game daily="${days[3]}"]');`),
  );
  const forged = await fetch(specials.replace(days[3], days[2]));
  expect(Object.keys(await forged.json())).toEqual(days.slice(0, 2));

  await setOptions(site, { gmt_offset: noon + 24 });
  expect(await datesFor('daily')).toEqual([days.slice(0, 3)]);
  await setOptions(site, { gmt_offset: 0 });
});

test('of two dictionaries made from one, the second is refused; each gets a new address', async ({
  site,
  page,
}) => {
  const editor = await connect(site, 'editor');
  const urls = async () => (await editor.rest('GET', `${LEXICON}&name=is`)).urls;
  async function replace(old, bytes = readFileSync(new URL('lexicons/is.lex', DIST))) {
    const body = new FormData();
    Object.values(old).forEach((url, index) => {
      body.set(`url${index}`, url);
      body.set(`file${index}`, new Blob([bytes]));
    });
    const init = { method: 'POST', body, headers: { 'X-WP-Nonce': editor.nonce } };
    return (await editor.request(`/?rest_route=${LEXICON}&name=is`, init)).json();
  }
  const seen = [await urls()];
  expect(await replace(seen[0], 'text')).toMatchObject({ code: 'solo_game_lexicon' });
  for (let round = 0; round < 3; round++) {
    const saved = await Promise.all([replace(seen.at(-1)), replace(seen.at(-1))]);
    expect(saved.sort()).toEqual([false, true]);
    seen.push(await urls());
  }
  expect(new Set(seen.flatMap(Object.values)).size).toBe(8);
  const html = await site.php(
    `return do_shortcode('[solo-game lexicon="is"] [solo-game lexicon="is" game="tiles"] [solo-game] [solo-card lexicon="is"]');`,
  );
  const lexicons = (await widgetsIn(page, html)).map(({ lexicon }) => lexicon);
  expect(lexicons).toEqual([...Object.values(seen.at(-1)), 'en', 'is']);
});
