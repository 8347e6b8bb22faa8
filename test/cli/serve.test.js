import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { solo } from '../../src/engine/index.ts';
import { compileLexicon } from '../../src/lexicon/compile.ts';
import { networkOf } from '../../src/server/rate-limit.ts';
import {
  daysAgo,
  english,
  onBothDatabases,
  play,
  siteWithEnglish,
  start,
} from './serve-support.js';
import { folderWith } from './support.js';

const again = (record) => ({ ...record, id: crypto.randomUUID() });
const asStarted = (record) => ({
  ...record,
  moves: [],
  score: 0,
  reason: undefined,
  elapsedMs: undefined,
});

const { letters } = solo.compose(['SNOW'], english);
const WINTER = { letters, special: { title: 'Winter', words: ['SNOW'] } };
const specialsFile = (date) => JSON.stringify({ [date]: { letters, ...WINTER.special } });

onBothDatabases((database) => {
  const site = siteWithEnglish({ 'specials.json': '{}' });
  let server;
  before(async () => {
    const options = ['--lexicons', site.path(), '--specials', site.path('specials.json')];
    server = await start(database.create(), options);
  });

  async function refusal(record, path = '/scores') {
    const response = await server.send(path, record);
    assert.equal(response.status, 422);
    return response.json();
  }

  it('counts each game once, also when repeats come at the same moment', async () => {
    const [one, two] = [1, 2].map((moves) => play({ moves }));
    assert.deepEqual(await server.spread(one), { players: 0, counts: {} });
    const games = [one, one, two, one, again(two), two];
    const statuses = await Promise.all(games.map((record) => server.post(record)));
    assert.deepEqual([...statuses, await server.post(one)], Array(7).fill(204));
    assert.equal(await server.post({ ...two, id: one.id }), 204);
    const counts = { [one.score]: 1, [two.score]: 2 };
    assert.deepEqual(await server.spread(one), { players: 3, counts });
  });

  it('keeps clocks, games and series apart', async () => {
    const date = daysAgo(2);
    const normal = play({ date });
    const slow = play({ date, limitMs: 600_000, moves: 2 });
    const tiles = play({ date, game: 'tiles' });
    const timed = play({ date, game: 'tiles', limitMs: 300_000, moves: 2 });
    const [seven, three] = [7, 3].map((racks) =>
      play({ date, game: 'tiles', racks, moves: racks }),
    );
    const other = play({ date, series: 'post' });
    for (const record of [normal, slow, tiles, timed, seven, three, other]) {
      assert.equal(await server.post(record), 204);
    }
    const QUERIES = [
      [normal, ''],
      [normal, '?limitMs=300000'],
      [slow, '?limitMs=600000'],
      [tiles, '?v=2'],
      [timed, '?limitMs=300000&target='],
      [seven, ''],
      [seven, '?racks=7'],
      [three, '?racks=3'],
      [other, ''],
    ];
    for (const [record, query] of QUERIES) {
      const expected = { players: 1, counts: { [record.score]: 1 } };
      assert.deepEqual(await server.spread(record, query), expected, query);
    }
    assert.equal((await server.get(`/scores/${normal.deal.id}?limitMs=5:00`)).status, 400);
  });

  it('refuses all but a true first try of its own dailies, and says why', async () => {
    const date = daysAgo(3);
    const record = play({ date });
    const FALSE = [
      [{ ...record, rated: false }, /practice/],
      [play({ date, series: 'rival' }), /series/],
      [play({ date, series: undefined }), /series/],
      [play({ date: daysAgo(-2) }), /has not begun/],
      [{ ...record, deal: { ...record.deal, date: daysAgo(4) } }, /seed/],
      [{ ...record, deal: { ...record.deal, id: 'other' } }, /id does not match/],
      [{ ...record, deal: { ...record.deal, date: undefined, series: undefined } }, /neither/],
      [{ ...record, lexicon: { ...record.lexicon, name: 'mine' } }, /lacks the game's dictionary/],
      [{ ...record, version: 99 }, /newer release/],
      [null, /not an object/],
    ];
    for (const [body, reason] of FALSE) {
      for (const path of ['/scores', '/starts'])
        assert.match((await refusal(body, path)).reason, reason);
    }
    assert.match((await refusal({ ...record, score: 100 })).reason, /The score is 100/);
    assert.match((await refusal(asStarted(record))).reason, /in progress/);
    assert.equal(await server.post('{"version":'), 400);
    assert.equal(await server.post({ ...record, slot: 'x'.repeat(200_000) }), 413);
    const body = new Blob(['x'.repeat(200_001)]).stream();
    const chunked = await fetch(`${server.url}/scores`, { method: 'POST', body, duplex: 'half' });
    assert.equal(chunked.status, 413);
    assert.ok(!(await server.report()).rows.some((row) => row.date === date));
  });

  it("counts a special only as the site's file has it, or lately had it", async () => {
    const date = daysAgo(5);
    const record = play({ date, special: WINTER });
    assert.match((await refusal(record)).reason, /not the site's special/);
    site.write('specials.json', specialsFile(date));
    assert.equal(await server.post(record), 204);
    const ownWords = { letters, special: { title: 'Winter', words: ['SNOW', 'WONS'] } };
    await refusal(play({ date, special: ownWords }));
    await refusal(play({ date: daysAgo(6), special: WINTER }));
    await refusal(play({ date, special: WINTER, limitMs: null }));
    site.write('specials.json', '{ "half');
    assert.equal(await server.post(again(record)), 204);
    site.write('specials.json', '{}');
    assert.equal(await server.post(again(record)), 204);
    assert.equal((await server.spread(record)).players, 3);
    assert.equal((await server.report()).rows.find((row) => row.date === date).special, 'Winter');
  });

  it('judges by the edition of the record, once the folder has it', async () => {
    const date = daysAgo(7);
    const board = play({ date }).deal.letters;
    const bytes = await compileLexicon([board[99] + board.slice(1, 7)], {
      alphabet: 'en',
      name: 'en',
    });
    const older = folderWith({ 'en.lex': bytes });
    const record = play({ date }, await older.lexicon('en.lex'));
    assert.equal((await refusal(record)).code, 'other-edition');
    mkdirSync(site.path('editions'));
    site.write('editions/en.older.lex', bytes);
    assert.equal(await server.post(record), 204);
  });

  it('reports starts, finishes and medians for four weeks', async () => {
    const date = daysAgo(20);
    const games = [1, 2, 3, 6].map((moves) => play({ date, moves }));
    for (const record of [
      games[0],
      games[0],
      games[1],
      play({ date }),
      play({ date, game: 'tiles' }),
    ]) {
      assert.equal(await server.post(asStarted(record), '/starts'), 204);
    }
    for (const record of [...games, play({ date: daysAgo(40) })]) await server.post(record);
    await server.post(asStarted(games[3]), '/starts');
    const { from, to, rows } = await server.report();
    assert.equal(Date.parse(to) - Date.parse(from), 27 * 86_400_000);
    const board = {
      date,
      series: 'herald',
      lexicon: 'en',
      target: null,
      racks: null,
      special: null,
    };
    const medianScore = (games[1].score + games[2].score) / 2;
    assert.deepEqual(
      rows.filter((row) => row.date <= date),
      [
        {
          ...board,
          game: 'solo',
          limitMs: 300_000,
          started: 5,
          finished: 4,
          medianScore,
          medianMs: 25_000,
        },
        {
          ...board,
          game: 'tiles',
          limitMs: null,
          started: 1,
          finished: 0,
          medianScore: null,
          medianMs: null,
        },
      ],
    );
  });

  it('gives the report only for the token, and lets only spreads be cached', async () => {
    const REQUESTS = [
      ['/report', undefined, 401, 'no-store'],
      ['/report', { Authorization: 'Bearer wrong' }, 401, 'no-store'],
      ['/report', { Authorization: 'Bearer secret' }, 200, 'no-store'],
      ['/health', undefined, 200, 'no-store'],
      ['/nothing', undefined, 404, 'no-store'],
      ['/scores/0123456789abcdef', undefined, 200, 'public, max-age=15'],
    ];
    for (const [path, given, ...expected] of REQUESTS) {
      const { status, headers } = await server.get(path, given);
      assert.deepEqual([status, headers.get('cache-control')], expected, path);
      assert.deepEqual(
        [headers.get('access-control-allow-origin'), headers.get('set-cookie')],
        ['*', null],
      );
    }
    const preflight = await fetch(`${server.url}/report`, {
      method: 'OPTIONS',
      headers: {
        Origin: 'https://news.example',
        'Access-Control-Request-Headers': 'authorization',
      },
    });
    assert.match(preflight.headers.get('access-control-allow-headers'), /authorization/i);
  });

  it('stops cleanly', async () => assert.equal((await server.stop('SIGTERM')).code, 0));
});

describe('serve', () => {
  it('takes an IPv6 network, or an address with any port, for one client', () => {
    const CLIENTS = [
      ['192.0.2.1', '::ffff:192.0.2.1', '192.0.2.1:5000'],
      ['192.0.2.2'],
      ['2001:db8::1', '2001:0DB8:0:0:7::', '[2001:db8::2]:443'],
      ['2001:db8:0:1::1', '2001:db8::1:2:3:4:5'],
    ];
    const networks = CLIENTS.map((same) => [...new Set(same.map(networkOf))]);
    assert.deepEqual(
      networks.map(({ length }) => length),
      [1, 1, 1, 1],
    );
    assert.equal(new Set(networks.flat()).size, CLIENTS.length);
  });

  const FAULTS = {
    '--port 0': /^Name the series/,
    '--series a --database mysql://127.0.0.1/scores': /a folder or a postgres:\/\/ address/,
    '--series a --lexicons none': /^none holds no \.lex file/,
    '--series a --lexicons .': /^cut\.lex: .*not a .*dictionary/,
    '--series a --specials lost.json': /^lost\.json: .*no such file/,
    '--series a --specials cut.lex': /^cut\.lex: .*line 1/i,
  };
  for (const [args, message] of Object.entries(FAULTS)) {
    it(`refuses ${args}`, () => folderWith({ 'cut.lex': '{' }).fails(`serve ${args}`, message));
  }
});
