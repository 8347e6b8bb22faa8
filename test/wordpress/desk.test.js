// An Editor runs the puzzle alone, in wp-admin.
import { readFile } from 'node:fs/promises';
import { call } from '../e2e/support/games.js';
import { engine, snapshot } from '../e2e/support/player.js';
import { DIST } from '../e2e/support/site.js';
import { block, connect, dateIn, openGame, setOptions } from './support/people.js';
import { expect, test, writeInto } from './support/test.js';

const SHIPPED = 'wp-content/plugins/solo-game/widget/lexicons/en.lex';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const boardAtDesk = async (page) =>
  (await page.locator('figure [font-weight="700"]').first().textContent()).replace(/\s/g, '');

async function openDesk(site, page) {
  await page.goto(`${site.url}/wp-admin/profile.php`);
  await page.getByRole('link', { name: 'Puzzle desk' }).click();
  await expect(page.locator('.day-card')).toHaveCount(14);
}

/** Gives the board. */
async function compose(page, date, words, title) {
  await page.locator(`.day-card:has([datetime="${date}"])`).click();
  await page.fill('[name=words]', words);
  await page.keyboard.press('Enter');
  await page.fill('[name=title]', title);
  await expect(page.locator('.themed').first()).toBeVisible();
  return boardAtDesk(page);
}

async function blockWord(page, word) {
  await page.getByRole('navigation').getByText('Words', { exact: true }).click();
  await page.fill('[name=word]', word);
  await button(page, 'Block').click();
}

async function save(page) {
  await button(page, 'Save').click();
  await expect(page.locator('.saving [role=status]')).toHaveText(/^\s*Saved/, { timeout: 60_000 });
}

/** The dictionary that a block now gives its readers. */
async function servedLexicon(site) {
  const html = await site.php(`return do_shortcode('[solo-game]');`);
  const response = await fetch(/lexicon="([^"]+)"/.exec(html)[1]);
  return engine.loadLexicon(await response.arrayBuffer());
}

test.beforeEach(({ site }) => setOptions(site, { gmt_offset: 12 - new Date().getUTCHours() }));
test.afterEach(({ site }) => setOptions(site, { gmt_offset: 0 }));

test('two editors make specials and block words; a visitor gets today’s, and none of tomorrow', async ({
  site,
  openProfile,
}) => {
  test.slow();
  const [yesterday, today, tomorrow] = [-1, 0, 1].map(dateIn);
  const user = await connect(site, 'editor');
  const letters = 'ABCDEFGHIJ'.repeat(10);
  await user.rest('POST', '/solo-game/v1/desk/specials&name=specials.json', {
    changes: [{ date: yesterday, after: { title: 'The day before', letters } }],
  });
  const puzzle = await user.publish(
    block({ daily: 'today', spoilers: 'next-day' }) +
      block({ daily: 'yesterday', view: 'solution' }),
  );
  const practice = await user.publish(`[solo-game letters="CA${'Q'.repeat(97)}T"]`);
  const visitor = await openProfile();
  async function pointsForCat() {
    await openGame(visitor, practice.link);
    await call(visitor, 'start');
    const { points } = await call(visitor, 'play', { from: 2, to: 99 });
    await call(visitor, 'finish');
    return points;
  }
  expect(await pointsForCat()).toBe(3);

  // Each has the desk open before the other saves.
  const [editor, deputy] = [await openProfile('editor'), await openProfile('deputy')];
  await Promise.all([openDesk(site, editor), openDesk(site, deputy)]);
  const todays = await compose(editor, today, 'snow winter', 'First "snow"');
  const tomorrows = await compose(deputy, tomorrow, 'whitby pizza', 'By the sea');
  await blockWord(editor, 'cat');
  await blockWord(deputy, 'dog');
  await Promise.all([save(editor), save(deputy)]);
  const { name, amendments } = await servedLexicon(site);
  expect([name, amendments.block]).toEqual(['en', ['CAT', 'DOG']]);
  expect(await pointsForCat()).toBe(0);

  const received = [];
  visitor.on('requestfinished', (request) =>
    received.push(request.response().then((response) => response.text().catch(String))),
  );
  await openGame(visitor, puzzle.link);
  const [game, solution] = await visitor.locator('solo-game').all();
  await expect(game.getByText('First "snow"').first()).toBeVisible();
  await solution.scrollIntoViewIfNeeded();
  await expect(solution.getByText('The day before').first()).toBeVisible();
  await expect(solution.locator('[part~=start]')).toHaveCount(0);
  await game.locator('[part~=start]').click();
  await expect.poll(() => snapshot(visitor)).toMatchObject({ board: todays });

  const everything = (await Promise.all(received)).join();
  expect(everything).toContain(todays);
  for (const secret of [tomorrows, 'WHITBY', 'By the sea'])
    expect(everything).not.toContain(secret);
  const publicFiles = await site.php(
    `return array_map('basename', glob('wp-content/{plugins,uploads}/solo-game/{,widget/}*.{html,json}', GLOB_BRACE));`,
  );
  expect(publicFiles).toEqual([]);

  // A day later.
  await setOptions(site, { gmt_offset: 36 - new Date().getUTCHours() });
  const url = await game.getAttribute('specials');
  expect((await (await fetch(url)).json())[tomorrow]).toMatchObject({ letters: tomorrows });
});

test('after an update, the desk carries the editors’ words over to the new dictionary', async ({
  site,
  openProfile,
}) => {
  const ship = async (words) =>
    writeInto(site, SHIPPED, await engine.compileLexicon(words, { alphabet: 'en', name: 'en' }));
  const page = await openProfile('editor');
  try {
    await ship(['cat', 'dog']);
    await openDesk(site, page);
    await blockWord(page, 'cat');
    await save(page);
    await ship(['cat', 'dog', 'eel']);
    await openDesk(site, page);
    expect([...(await servedLexicon(site)).words()]).toEqual(['DOG', 'EEL']);
  } finally {
    await writeInto(site, SHIPPED, await readFile(new URL('lexicons/en.lex', DIST)));
  }
});
