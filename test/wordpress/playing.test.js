import { call } from '../e2e/support/games.js';
import { snapshot } from '../e2e/support/player.js';
import { block, connect, logIn, openGame, playGame, playMoves } from './support/people.js';
import { expect, test as base } from './support/test.js';

const RECORDS = '/solo-game/v1/records';

const test = base.extend({
  async link({ site }, use) {
    const content = block({ daily: 'today', 'time-limit': 'none' });
    await use((await (await connect(site, 'author')).publish(content)).link);
  },
  /** Gives a function that lists the games in a reader's account. */
  async accountOf({ site }, use) {
    await use(async (name) => (await (await connect(site, name)).rest('GET', RECORDS)).records);
  },
});

/** The addresses that a page asks WordPress for on behalf of sync, as they come. */
function watchSync(page) {
  const requests = [];
  page.on('request', (request) => {
    if (/records|admin-ajax/.test(request.url())) requests.push(request.url());
  });
  return requests;
}

const logOut = async (page) =>
  page.request.get(await page.locator('#wp-admin-bar-logout a').getAttribute('href'));

test('a visitor plays to the end, and nothing is sent or set', async ({ page, link }) => {
  const requests = watchSync(page);
  await openGame(page, link);
  await page.locator('[part~="start"]').click();
  await expect.poll(() => snapshot(page)).toMatchObject({ phase: 'playing' });
  await playGame(page);
  expect(await call(page, 'history')).toMatchObject([{ rated: false, moves: [{}] }]);
  expect(requests).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
});

test('the space of a game and a card is held before any script runs', async ({ site, page }) => {
  const { link } = await (await connect(site, 'author')).publish('[solo-game daily] [solo-card]');
  const height = async () => (await page.locator('.entry-content').boundingBox()).height;
  for (const width of [390, 1366]) {
    await page.setViewportSize({ width, height: 800 });
    await page.route(/solo-loader/, (route) => route.abort(), { times: 1 });
    await page.goto(link);
    const held = await height();
    await openGame(page, link);
    expect(await height()).toBeCloseTo(held, 0);
  }
});

test('the page says nothing of its reader, so it may be cached', async ({ site, link }) => {
  const ours = async (name) =>
    (await (await connect(site, name)).text(link)).match(/<solo-game[^>]*>|var soloGame.*/g);
  expect(await ours()).toHaveLength(2);
  expect(await ours('anna')).toEqual(await ours());
});

test('a reader goes on in a second profile, and the next reader there sees none of it', async ({
  site,
  link,
  openProfile,
  accountOf,
}) => {
  const phone = await openProfile('anna');
  await openGame(phone, link);
  await playMoves(phone, 2);
  const { board, score } = await snapshot(phone);
  await expect.poll(() => accountOf('anna')).toMatchObject([{ moves: [{}, {}] }]);
  await phone.close();

  const laptop = await openProfile('anna');
  await openGame(laptop, link);
  await expect.poll(() => snapshot(laptop)).toMatchObject({ board });
  await call(laptop, 'finish');
  await expect.poll(() => accountOf('anna')).toMatchObject([{ score, reason: 'finished' }]);

  await logIn(site, laptop, 'bjorn');
  await openGame(laptop, link);
  expect(await call(laptop, 'history')).toEqual([]);
  expect(await accountOf('bjorn')).toEqual([]);
});

test('an open tab outlasts a new login, but never syncs with another reader', async ({
  site,
  link,
  openProfile,
  accountOf,
}) => {
  const page = await openProfile('anna');
  await openGame(page, link);
  const annas = await page.evaluateHandle(() => window.game.sync);
  const push = (id) =>
    annas.evaluate((sync, record) => sync.push([record]).catch(({ status }) => status ?? 'none'), {
      id,
      revision: 1,
    });
  await push('first');
  await logIn(site, page, 'anna');
  await push('second');
  expect(await push('')).toBe(400);
  await logIn(site, page, 'bjorn');
  expect(await push('third')).toBe(409);
  await page.context().clearCookies();
  expect(await push('fourth')).toBe('none');
  expect(await accountOf('anna')).toMatchObject([{ id: 'first' }, { id: 'second' }]);
  expect(await accountOf('bjorn')).toEqual([]);
});

test('a reader’s games leave an open tab at logout, and the next person’s are their own', async ({
  site,
  link,
  openProfile,
  accountOf,
}) => {
  const page = await openProfile('anna');
  await openGame(page, link);
  await playGame(page);
  await expect.poll(() => accountOf('anna')).toMatchObject([{ reason: 'finished' }]);
  const hers = await accountOf('anna');

  await logOut(page);
  await expect.poll(() => call(page, 'history')).toEqual([]);
  expect(await snapshot(page)).toMatchObject({ phase: 'ready', board: '' });
  await playGame(page);
  await call(page, 'eraseHistory');
  await playGame(page);

  await logIn(site, page, 'anna');
  await expect.poll(() => call(page, 'history')).toEqual(hers);
  expect(await accountOf('anna')).toEqual(hers);
});

// Playwright keeps no page alive behind Back, so this sends the event that such a page gets.
test('a page that comes back into view drops the reader at once', async ({
  site,
  link,
  openProfile,
}) => {
  const page = await openProfile('anna');
  await page.addInitScript(() => (window.setInterval = () => 0));
  await openGame(page, link);
  const storageAfter = (type) =>
    page.evaluate((name) => {
      document.dispatchEvent(new Event(name, { bubbles: true }));
      return [window.game.getAttribute('storage'), !!window.game.sync];
    }, type);
  for (const type of ['pageshow', 'visibilitychange', 'focus']) {
    await page.context().clearCookies();
    expect(await storageAfter(type)).toEqual([null, false]);
    await logIn(site, page, 'anna');
    expect(await storageAfter(type)).toEqual(['wordpress-1-5', true]);
  }
});

test('a move made just before leaving reaches the account', async ({
  link,
  openProfile,
  accountOf,
}) => {
  const page = await openProfile('anna');
  await openGame(page, link);
  await call(page, 'start');
  await expect.poll(() => accountOf('anna')).toMatchObject([{ moves: [] }]);
  await page.evaluate(async () => {
    await window.game.play({ from: 0, to: 99 });
    location.href = '/readme.html';
  });
  await expect.poll(() => accountOf('anna')).toMatchObject([{ moves: [{}] }]);
});

test('erasing works on a host that refuses DELETE, and fails if it is not WordPress that answers', async ({
  link,
  openProfile,
  accountOf,
}) => {
  const page = await openProfile('anna');
  await openGame(page, link);
  await playGame(page);
  await expect.poll(() => accountOf('anna')).toMatchObject([{ reason: 'finished' }]);

  await page.route(/records/, (route) => route.fulfill({ body: '<h1>Back soon</h1>' }));
  await expect(page.evaluate(() => window.game.sync.erase())).rejects.toThrow(/not from WordPress/);
  await page.unroute(/records/);
  await call(page, 'eraseHistory');
  await expect.poll(() => accountOf('anna')).toEqual([]);
});

test('sync can be switched off', async ({ site, link, openProfile }) => {
  const page = await openProfile('admin');
  const anna = await connect(site, 'anna');
  async function setSync(isOn) {
    await page.goto(`${site.url}/wp-admin/options-general.php?page=solo-game`);
    await page.getByLabel('Keep logged-in readers’ games').setChecked(isOn);
    await page.getByRole('button', { name: 'Save Changes' }).click();
    await expect(page.getByText('Settings saved.')).toBeVisible();
  }
  await setSync(false);
  const requests = watchSync(page);
  await openGame(page, link);
  expect(await page.evaluate(() => window.game.sync)).toBeUndefined();
  expect(requests).toEqual([]);
  expect((await anna.rest('GET', RECORDS)).status).toBe(404);
  await setSync(true);
  expect((await anna.rest('GET', RECORDS)).status).toBe(200);
});
