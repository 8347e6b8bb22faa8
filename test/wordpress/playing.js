import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { eventually } from '../pages/support/eventually.js';
import { assertVerifies, call } from '../pages/support/games.js';
import { lexicons, part, playMoves, snapshot } from '../pages/support/player.js';
import {
  block,
  closeProfiles,
  connect,
  follow,
  logIn,
  openGame,
  openProfile,
} from './support/people.js';

const RECORDS = '/solo-game/v1/records';

/** The addresses that a page asks WordPress for on behalf of sync, as they come. */
function watchSync(page) {
  const requests = [];
  page.on('request', (request) => {
    if (/rest_route|admin-ajax/.test(request.url())) requests.push(request.url());
  });
  return requests;
}

export function describePlaying(site) {
  describe('playing', () => {
    let link;
    let anna;
    before(async () => {
      const author = await connect(site, 'author');
      ({ link } = await author.publish(block({ daily: 'today', 'time-limit': 'none' })));
      anna = await connect(site, 'anna');
    });

    const recordsOf = async (reader) => (await reader.rest('GET', RECORDS)).records;

    it('a visitor plays to the end, and nothing is sent or set', async () => {
      const page = await openProfile(site);
      const requests = watchSync(page);
      await openGame(page, link);
      await (await part(page, 'start')).click();
      await eventually(async () => (await snapshot(page)).phase === 'playing');
      await playMoves(page, Infinity, lexicons.en);
      const [record] = await call(page, 'history');
      assert.ok(record.score > 0);
      assertVerifies(record);
      assert.deepEqual(requests, []);
      assert.deepEqual(await page.browserContext().cookies(), []);
      await closeProfiles(page);
    });

    it('the game’s space is held before any script runs', async () => {
      const page = await openProfile(site);
      const height = async () => (await (await page.$('.entry-content')).boundingBox()).height;
      for (const width of [390, 1366]) {
        await page.setViewport({ width, height: 800 });
        await page.setJavaScriptEnabled(false);
        await page.goto(link);
        const held = await height();
        await page.setJavaScriptEnabled(true);
        await openGame(page, link);
        assert.ok(Math.abs((await height()) - held) < 1, `${held} px, then ${await height()}`);
      }
      await closeProfiles(page);
    });

    it('the page says nothing of its reader, so it may be cached', async () => {
      const ours = (html) => html.match(/<solo-game[^>]*>|var soloGame.*/g);
      const anonymous = ours(await (await connect(site)).text(link));
      assert.equal(anonymous.length, 2);
      assert.deepEqual(ours(await anna.text(link)), anonymous);
    });

    it('a reader goes on in a second profile, and the next reader there sees none of it', async () => {
      const phone = await openProfile(site, 'anna');
      await openGame(phone, link);
      await call(phone, 'start');
      await playMoves(phone, 2, lexicons.en);
      const { board, score } = await snapshot(phone);
      await eventually(async () => (await recordsOf(anna))[0]?.moves.length === 2, 'the push');
      await closeProfiles(phone);

      const laptop = await openProfile(site, 'anna');
      await openGame(laptop, link);
      await eventually(async () => (await snapshot(laptop)).board === board, 'the pull');
      await call(laptop, 'finish');
      await eventually(async () => (await recordsOf(anna))[0].reason, 'the finished game');
      assert.equal((await recordsOf(anna))[0].score, score);

      await logIn(site, laptop, 'bjorn');
      const pulled = laptop.waitForResponse((response) => response.url().includes('records'));
      await openGame(laptop, link);
      assert.deepEqual((await (await pulled).json()).records, []);
      assert.deepEqual(await call(laptop, 'history'), []);
      assert.deepEqual(await recordsOf(await connect(site, 'bjorn')), []);
      await closeProfiles(laptop);
    });

    it('an open tab outlasts a new login, but never syncs with another reader', async () => {
      const page = await openProfile(site, 'anna');
      await openGame(page, link);
      const push = (id) =>
        page.evaluate((record) => window.game.sync.push([record]), { id, revision: 1 });
      await push('first');
      const otherTab = await page.browserContext().newPage();
      await logIn(site, otherTab, 'anna');
      await push('second');
      await logIn(site, otherTab, 'bjorn');
      await assert.rejects(push('third'), /Another reader has logged in/);
      const ids = (await recordsOf(anna)).map(({ id }) => id);
      assert.deepEqual(ids.slice(-2), ['first', 'second']);
      assert.deepEqual(await recordsOf(await connect(site, 'bjorn')), []);

      await otherTab.goto(await page.$eval('#wp-admin-bar-logout a', ({ href }) => href));
      await follow(otherTab, 'a[href*="action=logout"]');
      await openGame(otherTab, link);
      assert.equal(await otherTab.evaluate(() => window.game.getAttribute('storage')), null);
      await closeProfiles(page);
    });

    it('erasing in the widget erases on the site', async () => {
      const page = await openProfile(site, 'anna');
      await openGame(page, link);
      await anna.rest('POST', RECORDS, { records: [{ id: 'kept', revision: 1 }] });
      assert.notDeepEqual(await recordsOf(anna), []);
      await call(page, 'eraseHistory');
      await eventually(async () => (await recordsOf(anna)).length === 0, 'the erasure');
      await closeProfiles(page);
    });

    it('sync can be switched off', async () => {
      const page = await openProfile(site, 'admin');
      async function toggleSync() {
        await page.goto(`${site.url}/wp-admin/options-general.php?page=solo-game`);
        await page.click('[name="solo_game_sync"]');
        await follow(page, '#submit');
      }
      await toggleSync();
      const requests = watchSync(page);
      await openGame(page, link);
      assert.equal(await page.evaluate(() => window.game.sync), undefined);
      assert.deepEqual(requests, []);
      assert.equal((await anna.rest('GET', RECORDS)).status, 404);
      await toggleSync();
      assert.equal((await anna.rest('GET', RECORDS)).status, 200);
      await closeProfiles(page);
    });
  });
}
