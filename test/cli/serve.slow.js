import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { DIST } from '../../bench/support/built.ts';
import { ROOT } from '../../tools/commands.mjs';
import { onBothDatabases, play, start } from './serve-support.js';
import { fixturePath, folderWith } from './support.js';

const RECORD = play({});
const fresh = () => ({ ...RECORD, id: crypto.randomUUID() });

/** Posts from 16 clients until the server is gone, which `stop` brings about in mid-flow. */
async function postUntilStopped(server, stop) {
  const sent = [];
  let acknowledged = 0;
  let stopped;
  async function client() {
    for (;;) {
      const record = fresh();
      sent.push(record);
      if ((await server.post(record).catch(() => 0)) !== 204) return;
      if (++acknowledged === 150) stopped = stop();
    }
  }
  await Promise.all(Array.from({ length: 16 }, client));
  assert.ok(acknowledged >= 150);
  return { sent, acknowledged, ended: await stopped };
}

onBothDatabases((database) => {
  async function runSql(place, text) {
    if (database.isEmbedded) mkdirSync(place, { recursive: true });
    const client = database.isEmbedded ? new PGlite(join(place, 'postgres')) : new pg.Client(place);
    if (database.isEmbedded) return client.exec(text).finally(() => client.close());
    await client.connect();
    return client.query(text).finally(() => client.end());
  }

  it('loses nothing acknowledged to a kill or a stop, and counts what is sent again once', async () => {
    const place = database.create();
    let server = await start(place);
    let total = 0;
    for (const signal of ['SIGKILL', 'SIGKILL', 'SIGTERM']) {
      const { sent, acknowledged, ended } = await postUntilStopped(server, () =>
        server.stop(signal),
      );
      assert.equal(ended.code, signal === 'SIGTERM' ? 0 : null);
      server = await start(place);
      assert.ok((await server.spread(RECORD)).players >= total + acknowledged);
      await Promise.all(sent.map((record) => server.post(record)));
      total += sent.length;
      assert.equal((await server.spread(RECORD)).players, total);
    }
  });

  it('opens the tables of version 1, and refuses those of a newer release', async () => {
    const place = database.create();
    await runSql(place, readFileSync(fixturePath('scores/v1.sql'), 'utf8'));
    const record = JSON.parse(readFileSync(fixturePath('scores/v1.record.json'), 'utf8'));
    const server = await start(place);
    assert.equal(await server.post(record), 204);
    assert.deepEqual(await server.spread(record), { players: 2, counts: { [record.score]: 2 } });
    await server.post({ ...record, id: 'new' });
    assert.equal((await server.spread(record)).players, 3);
    await server.stop();
    await runSql(place, "INSERT INTO solo_migrations VALUES ('999', '2099-01-01T00:00:00.000Z')");
    await assert.rejects(start(place), /from a newer release/);
  });

  it('limits each client, believes only its own proxies, and has no report without a token', async () => {
    const place = database.create();
    async function statusesFor(server, headers) {
      const statuses = [];
      for (const header of headers) {
        const response = await server.send('/scores', fresh(), { 'X-Forwarded-For': header });
        statuses.push(response.status);
        if (!response.ok) assert.ok(response.headers.get('retry-after') > 0);
      }
      return statuses;
    }
    const direct = await start(place, ['--rate', '2']);
    assert.deepEqual(
      await statusesFor(direct, ['192.0.2.1', '192.0.2.2', '192.0.2.3']),
      [204, 204, 429],
    );
    await direct.stop();
    const proxied = await start(place, ['--rate', '2', '--proxies', '1'], '');
    const headers = ['192.0.2.1', '192.0.2.8, 192.0.2.1', '192.0.2.9, 192.0.2.1', '192.0.2.2'];
    assert.deepEqual(await statusesFor(proxied, headers), [204, 204, 429, 204]);
    assert.equal((await proxied.get('/report', { Authorization: 'Bearer ' })).status, 403);
  });

  if (database.isEmbedded) {
    it('refuses a second server on its folder', async () => {
      const place = database.create();
      const first = await start(place);
      for (let round = 0; round < 2; round++) await assert.rejects(start(place), /Another server/);
      assert.equal(await first.post(RECORD), 204);
    });
    return;
  }

  it('is shared by servers that start together', async () => {
    const place = database.create();
    const servers = await Promise.all([start(place), start(place), start(place)]);
    const records = Array.from({ length: 100 }, fresh);
    const posts = records.flatMap((record) => servers.map((server) => server.post(record)));
    assert.deepEqual(new Set(await Promise.all(posts)), new Set([204]));
    for (const server of servers) assert.equal((await server.spread(RECORD)).players, 100);
  });

  it('answers 503 while the database is down, and goes on when it is back', async () => {
    const place = database.create();
    const server = await start(place);
    await server.post(fresh());
    database.postgres.stop();
    const answers = [
      server.send('/scores', RECORD),
      server.get('/health'),
      server.get('/scores/abc'),
    ];
    for (const { status, headers } of await Promise.all(answers)) {
      const got = [status, headers.get('retry-after'), headers.get('cache-control')];
      assert.deepEqual(got, [503, '30', 'no-store']);
    }
    await assert.rejects(start(place), /The database cannot be used: .*ECONNREFUSED/);
    database.postgres.start();
    assert.equal(await server.post(RECORD), 204);
    assert.equal((await server.spread(RECORD)).players, 2);
  });
});

it('says which packages to add, where only the package itself is installed', () => {
  const site = folderWith();
  cpSync(DIST, site.path('dist'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), site.path('package.json'));
  const run = (...args) =>
    spawnSync(process.execPath, [site.path('dist/cli.js'), ...args], { encoding: 'utf8' });
  assert.equal(run('lexicon', 'check', 'en', 'word').status, 0);
  const needed = (...args) => run('serve', '--series', 'a', ...args).stderr.replace(/@[\d.]+/g, '');
  assert.match(needed(), /npm install -E hono @hono\/node-server kysely @electric-sql\/pglite\n/);
  assert.match(needed('--database', 'postgres://127.0.0.1/scores'), /kysely pg\n/);
});
