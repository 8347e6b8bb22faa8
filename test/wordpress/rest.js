import assert from 'node:assert/strict';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { fixture } from '../pages/support/games.js';
import { connect } from './support/people.js';

const RECORDS = '/solo-game/v1/records';

const pull = (reader, cursor) =>
  reader.rest('GET', cursor ? `${RECORDS}&cursor=${cursor}` : RECORDS);
const push = (reader, records) => reader.rest('POST', RECORDS, { records });
const erase = (reader) => reader.rest('DELETE', RECORDS);

const makeRecords = (count, prefix, fields) =>
  Array.from({ length: count }, (_, index) => ({ id: prefix + index, revision: 1, ...fields }));

async function pullAll(reader, cursor) {
  const page = await pull(reader, cursor);
  if (!page.more) return { ...page, pages: 1 };
  const rest = await pullAll(reader, page.cursor);
  return { ...rest, records: [...page.records, ...rest.records], pages: rest.pages + 1 };
}

export function describeRest(site) {
  describe('the REST route', () => {
    let anna;
    let bjorn;
    before(async () => {
      anna = await connect(site, 'anna');
      bjorn = await connect(site, 'bjorn');
    });

    /** A test that starts with nothing in Anna's account. */
    const itAfresh = (name, test) => it(name, () => erase(anna).then(test));

    itAfresh('gives back exactly what it was given', async () => {
      const records = [
        JSON.parse(fixture('records/tiles-v1.json')),
        { id: `a'"; %s \\`, revision: 0, empty: {}, list: [], text: 'Þ😀<b>\\\0', share: 0.25 },
        { id: 'case', revision: 1 },
        { id: 'CASE', revision: 1 },
      ];
      assert.equal((await push(anna, records)).status, 200);
      assert.deepEqual((await pull(anna)).records, records);
    });

    itAfresh('replaces only a lower revision, and sends only what changed', async () => {
      await push(anna, makeRecords(3, 'g', { revision: 5 }));
      const { cursor } = await pull(anna);
      const revised = [4, 5, 6].map((revision, index) => ({ id: `g${index}`, revision, new: 1 }));
      await push(anna, revised);
      const next = await pull(anna, cursor);
      assert.deepEqual(next.records, [revised[2]]);
      assert.deepEqual(await pull(anna, next.cursor), { ...next, records: [] });
    });

    itAfresh('a device that pulls while others push misses nothing', async () => {
      const batches = ['a', 'b', 'c', 'd', 'e', 'f'].map((prefix) => makeRecords(50, prefix));
      let pushed = false;
      const pushes = Promise.all(batches.map((batch) => push(anna, batch))).finally(() => {
        pushed = true;
      });
      const pulled = [];
      for (let cursor, last = false; !last;) {
        last = pushed;
        const page = await pullAll(anna, cursor);
        pulled.push(...page.records);
        cursor = page.cursor;
      }
      await pushes;
      const ids = (records) => records.map(({ id }) => id).sort();
      assert.deepEqual(ids(pulled), ids(batches.flat()));
    });

    itAfresh('cuts pages by count and by size', async () => {
      await push(anna, makeRecords(101, 'small'));
      const small = await pullAll(anna);
      assert.deepEqual([small.records.length, small.pages], [101, 2]);
      const text = 'x'.repeat(120_000);
      await push(anna, makeRecords(6, 'a', { text }));
      await push(anna, makeRecords(6, 'b', { text }));
      const large = await pullAll(anna, small.cursor);
      assert.deepEqual([large.records.length, large.pages], [12, 2]);
    });

    itAfresh('tells other devices of an erasure, once', async () => {
      await push(anna, makeRecords(1, 'old'));
      const before = await pull(anna);
      await erase(anna);
      await push(anna, makeRecords(1, 'new'));
      const after = await pull(anna, before.cursor);
      assert.deepEqual(after.records, makeRecords(1, 'new'));
      const later = await pull(anna, after.cursor);
      assert.deepEqual([before.erased, after.erased, later.erased], [false, true, false]);
    });

    itAfresh('lets nobody but the reader reach their games', async () => {
      const hers = makeRecords(1, 'g');
      await push(anna, hers);
      const { id } = await anna.rest('GET', '/wp/v2/users/me');
      const [visitor, admin] = [await connect(site), await connect(site, 'admin')];
      for (const method of ['GET', 'POST', 'DELETE']) {
        const body = method === 'POST' ? { records: makeRecords(1, 'x') } : undefined;
        const answers = [
          await visitor.rest(method, RECORDS, body),
          await anna.rest(method, RECORDS, body, {}),
          await anna.rest(method, RECORDS, body, { 'X-WP-Nonce': bjorn.nonce }),
          await admin.rest(method, `${RECORDS}&reader=${id}`, body),
        ];
        const statuses = answers.map(({ status }) => status);
        assert.deepEqual(statuses, [401, 401, 403, 409], method);
      }
      assert.deepEqual((await pull(bjorn)).records, []);
      await push(bjorn, makeRecords(1, 'g', { revision: 9 }));
      await erase(bjorn);
      assert.deepEqual((await pull(anna)).records, hers);
    });

    itAfresh('refuses a bad or oversized request whole, with the cause', async () => {
      const good = { id: 'good', revision: 1 };
      const cases = [
        ['none', 400, /list of “records”/],
        [[good, null], 400, /needs an “id”/],
        [[good, { id: 'x'.repeat(129), revision: 1 }], 400, /needs an “id”/],
        [[good, { id: 'x', revision: '1' }], 400, /“revision”/],
        [[good, { ...good, text: 'x'.repeat(131_072) }], 413, /record may be at most 128 KB/],
        [makeRecords(11, 'g', { text: 'x'.repeat(100_000) }), 413, /request may be at most 1 MB/],
      ];
      for (const [records, status, cause] of cases) {
        const answer = await push(anna, records);
        assert.equal(answer.status, status);
        assert.match(answer.message, cause);
      }
      assert.equal((await pull(anna, 'junk')).status, 400);
      assert.deepEqual((await pull(anna)).records, []);
    });

    itAfresh('refuses what a full account has no room for', async () => {
      const folder = join(site.root, 'wp-content/mu-plugins');
      await mkdir(folder);
      await writeFile(
        join(folder, 'limits.php'),
        `<?php add_filter('solo_game_limits', fn($all) => ['reader_games' => 2, 'reader_bytes' => 1024] + $all);`,
      );
      const tooMany = await push(anna, makeRecords(3, 'g'));
      const revised = await push(anna, makeRecords(2, 'g', { revision: 2 }));
      const tooLong = await push(anna, [{ id: 'g0', revision: 3, text: 'x'.repeat(1000) }]);
      await rm(folder, { recursive: true });
      assert.deepEqual([tooMany.status, revised.status, tooLong.status], [413, 200, 413]);
      assert.match(tooMany.message, /at most 2 games and 1 KB/);
      assert.deepEqual((await pull(anna)).records, makeRecords(2, 'g', { revision: 2 }));
    });

    itAfresh('joins the export and erasure of personal data', async () => {
      const hers = makeRecords(101, 'g', { text: '<img src=x>' });
      await push(anna, hers);
      await push(bjorn, makeRecords(1, 'his'));
      const callTool = (tools, page) =>
        site.php(`$tools = apply_filters('wp_privacy_personal_data_${tools}', []);
          return $tools['solo-game']['callback']('anna@example.com', ${page});`);

      const pages = [await callTool('exporters', 1), await callTool('exporters', 2)];
      assert.deepEqual([pages[0].done, pages[1].done], [false, true]);
      const values = pages.flatMap(({ data }) => data.map((item) => item.data[0].value));
      const exported = values.map((value) => JSON.parse(value));
      assert.deepEqual(exported, hers);
      assert.doesNotMatch(values.join(), /</);

      assert.equal((await callTool('erasers', 1)).items_removed, true);
      assert.deepEqual((await pull(anna)).records, []);
      assert.deepEqual((await pull(bjorn)).records, makeRecords(1, 'his'));
    });

    it('erases a deleted user’s games', async () => {
      const counts = await site.php(`
        $count = fn() => (int) $wpdb->get_var('SELECT COUNT(*) FROM wp_solo_game_records');
        return [$count(), wp_delete_user(username_exists('bjorn')), $count()];`);
      assert.deepEqual(counts, [1, true, 0]);
    });
  });
}
