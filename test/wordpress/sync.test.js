// The REST route behind `sync`, and the games' part in WordPress's tools for personal data.
import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { fixture } from '../e2e/support/games.js';
import { connect, setOptions } from './support/people.js';
import { expect, test as base } from './support/test.js';

const RECORDS = '/solo-game/v1/records';

const test = base.extend({
  anna: async ({ site }, use) => use(await connect(site, 'anna')),
  bjorn: async ({ site }, use) => use(await connect(site, 'bjorn')),
});

const pull = (reader, cursor) =>
  reader.rest('GET', cursor ? `${RECORDS}&cursor=${cursor}` : RECORDS);
const push = (reader, records) => reader.rest('POST', RECORDS, { records });
const erase = (reader) => reader.rest('DELETE', RECORDS);

const makeRecords = (count, prefix, fields) =>
  Array.from({ length: count }, (_, index) => ({ id: prefix + index, revision: 1, ...fields }));

async function pullAll(reader, cursor) {
  const page = await pull(reader, cursor);
  expect(page.reset).toBe(false);
  if (!page.more) return { ...page, pages: 1 };
  const rest = await pullAll(reader, page.cursor);
  return { ...rest, records: [...page.records, ...rest.records], pages: rest.pages + 1 };
}

test('gives back exactly what it was given', async ({ anna }) => {
  const records = [
    JSON.parse(fixture('records/tiles-v1.json')),
    { id: `a'"; %s \\`, revision: 0, empty: {}, list: [], text: 'Þ😀<b>\\\0', share: 0.25 },
    { id: 'case', revision: 1 },
    { id: 'CASE', revision: 1 },
  ];
  expect((await push(anna, records)).status).toBe(200);
  expect((await pull(anna)).records).toEqual(records);
});

test('replaces only a lower revision, and sends only what changed', async ({ anna }) => {
  await push(anna, makeRecords(3, 'g', { revision: 5 }));
  const { cursor } = await pull(anna);
  const revised = [4, 5, 6].map((revision, index) => ({ id: `g${index}`, revision, new: 1 }));
  await push(anna, revised);
  const next = await pull(anna, cursor);
  expect(next).toMatchObject({ records: [revised[2]], reset: false });
  expect(await pull(anna, next.cursor)).toEqual({ ...next, records: [] });
});

test('a device that pulls while others push misses nothing', async ({ anna }) => {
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
  expect(ids(pulled)).toEqual(ids(batches.flat()));
});

test('cuts pages by count and by size', async ({ anna }) => {
  await push(anna, makeRecords(101, 'small'));
  const small = await pullAll(anna);
  expect([small.records.length, small.pages]).toEqual([101, 2]);
  const text = 'x'.repeat(120_000);
  await push(anna, makeRecords(6, 'a', { text }));
  await push(anna, makeRecords(6, 'b', { text }));
  const large = await pullAll(anna, small.cursor);
  expect([large.records.length, large.pages]).toEqual([12, 2]);
});

test('tells each device with an older cursor of an erasure, and how long ago', async ({ anna }) => {
  const ofEmptyAccount = await pull(anna);
  await push(anna, makeRecords(1, 'old'));
  const before = await pull(anna);
  const erasing = Date.now();
  await erase(anna);
  await push(anna, makeRecords(1, 'new'));
  for (const { cursor } of [ofEmptyAccount, before]) {
    const after = await pull(anna, cursor);
    expect(after).toMatchObject({ records: makeRecords(1, 'new'), erased: true, reset: false });
    expect(after.erasedAgoMs).toBeGreaterThan(0);
    expect(after.erasedAgoMs).toBeLessThanOrEqual(Date.now() - erasing);
    expect(await pull(anna, after.cursor)).toMatchObject({ erased: false, reset: false });
  }
});

test('after a restore, asks each device that is ahead for everything', async ({ site, anna }) => {
  await push(anna, makeRecords(1, 'g'));
  const behind = await pull(anna);
  await site.php(`$wpdb->query('CREATE TABLE backup SELECT * FROM wp_solo_game_records');`);
  await push(anna, makeRecords(1, 'g', { revision: 2 }));
  const ahead = await pull(anna);
  await site.php(`$wpdb->query('REPLACE INTO wp_solo_game_records SELECT * FROM backup');
    $wpdb->query('DROP TABLE backup');`);
  expect((await pull(anna, ahead.cursor)).reset).toBe(true);

  // Another device carries on first, so that the lost cursor is no longer the highest.
  const continued = makeRecords(1, 'g', { revision: 5 });
  await push(anna, continued);
  expect(await pull(anna, behind.cursor)).toMatchObject({ reset: false, records: continued });
  for (const cursor of [ahead.cursor, `${Date.now()}-0`, 'junk']) {
    const answer = await pull(anna, cursor);
    expect(answer).toMatchObject({ reset: true, erased: false, records: continued });
    expect((await pull(anna, answer.cursor)).reset).toBe(false);
  }
});

test('lets nobody but the reader reach their games', async ({ site, anna, bjorn }) => {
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
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 403, 409]);
  }
  expect((await pull(bjorn)).records).toEqual([]);
  await push(bjorn, makeRecords(1, 'g', { revision: 9 }));
  await erase(bjorn);
  expect((await pull(anna)).records).toEqual(hers);
});

test('refuses a bad or oversized request whole, with the cause', async ({ anna }) => {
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
    expect(await push(anna, records)).toMatchObject({
      status,
      message: expect.stringMatching(cause),
    });
  }
  expect((await pull(anna)).records).toEqual([]);
});

test('refuses what a full account has no room for', async ({ site, anna }) => {
  await setOptions(site, { test_limits: { reader_games: 2, reader_bytes: 1024 } });
  const tooMany = await push(anna, makeRecords(3, 'g'));
  const revised = await push(anna, makeRecords(2, 'g', { revision: 2 }));
  const tooLong = await push(anna, [{ id: 'g0', revision: 3, text: 'x'.repeat(1000) }]);
  expect([tooMany.status, revised.status, tooLong.status]).toEqual([413, 200, 413]);
  expect(tooMany.message).toMatch(/at most 2 games and 1 KB/);
  expect((await pull(anna)).records).toEqual(makeRecords(2, 'g', { revision: 2 }));
});

test('a failing database is a 503, and an erasure then changes nothing', async ({ site, anna }) => {
  await push(anna, makeRecords(1, 'g'));
  const { cursor } = await pull(anna);
  await site.php(`$wpdb->query('RENAME TABLE wp_solo_game_records TO away');`);
  const answers = [await pull(anna), await push(anna, makeRecords(1, 'h')), await erase(anna)];
  await site.php(`$wpdb->query('RENAME TABLE away TO wp_solo_game_records');`);
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 503]);
  expect(await site.takeComplaints()).toHaveLength(3);
  expect(await pull(anna, cursor)).toMatchObject({ erased: false, reset: false });
});

test('WordPress’s own export holds each game whole, and its eraser erases', async ({
  site,
  anna,
  bjorn,
  openProfile,
}) => {
  const hers = makeRecords(101, 'g', { title: 'The "best" \\ <img src=x> &amp;\nÞorri' });
  await push(anna, hers);
  await push(bjorn, makeRecords(1, 'his'));
  await site.php(`foreach (['export', 'remove'] as $kind) {
    wp_create_user_request('anna@example.com', "{$kind}_personal_data", [], 'confirmed'); }`);

  const page = await openProfile('admin');
  await page.goto(`${site.url}/wp-admin/export-personal-data.php`);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download personal data', exact: true }).press('Enter');
  const files = unzipSync(await readFile(await (await download).path()));
  const items = Object.values(JSON.parse(strFromU8(files['export.json'])))[0]['solo-game'].items;
  expect(Object.values(items).map(([{ value }]) => JSON.parse(value))).toEqual(hers);
  await page.setContent(strFromU8(files['index.html']));
  const cells = await page.getByRole('cell', { name: 'revision' }).allTextContents();
  expect(cells.map((text) => JSON.parse(text))).toEqual(hers);

  await page.goto(`${site.url}/wp-admin/erase-personal-data.php`);
  await page.getByRole('button', { name: 'Erase personal data', exact: true }).click();
  await expect(page.getByText('Erasure completed.').last()).toBeVisible();
  expect((await pull(anna)).records).toEqual([]);
  expect((await pull(bjorn)).records).toEqual(makeRecords(1, 'his'));
});

test('a deleted user leaves no game', async ({ site, anna }) => {
  const id = await site.php(`return wp_create_user('carl', 'carl');`);
  await push(await connect(site, 'carl'), makeRecords(2, 'g'));
  await push(anna, makeRecords(1, 'g'));
  const counts = await site.php(
    `wp_delete_user($input);
    return array_map(fn($table) => (int) $wpdb->get_var("SELECT COUNT(*) FROM wp_solo_game_$table"), ['records', 'readers']);`,
    id,
  );
  expect(counts).toEqual([1, 1]);
});
