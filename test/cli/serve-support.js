import { cpSync } from 'node:fs';
import { after, before, describe } from 'node:test';
import { POSTGRES_BIN, startPostgres } from '../../bench/support/postgres.ts';
import { playDaily, serve } from '../../bench/support/score-server.ts';
import { addDays, latestDate } from '../../src/common/dates.ts';
import { folderWith, shipped } from './support.js';

export const TOKEN = 'secret';
export const english = await shipped('en');
export const daysAgo = (days) => addDays(latestDate(Date.now()), -days);
export const play = (order, lexicon = english) =>
  playDaily(lexicon, { date: daysAgo(1), series: 'herald', ...order });

/** A folder of dictionaries that is quicker to load than all the shipped ones. */
export function siteWithEnglish(files) {
  const site = folderWith(files);
  cpSync(new URL('../../dist/lexicons/en.lex', import.meta.url), site.path('en.lex'));
  return site;
}

const running = [];
const stopAll = () => Promise.all(running.splice(0).map((server) => server.stop('SIGKILL')));
after(stopAll);

export async function start(database, options = [], token = TOKEN) {
  const lexicons = options.includes('--lexicons') ? [] : ['--lexicons', siteWithEnglish().path()];
  const args = ['--series', ' Herald', 'post', '--database', database, ...lexicons, ...options];
  const server = await serve(args, token);
  running.push(server);
  const get = (path, headers) => fetch(server.url + path, { headers });
  const send = (path, body, headers) =>
    fetch(server.url + path, {
      method: 'POST',
      headers,
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  return {
    ...server,
    get,
    send,
    post: async (record, path = '/scores') => (await send(path, record)).status,
    spread: async ({ deal }, query = '') => (await get(`/scores/${deal.id}${query}`)).json(),
    report: async () => (await get('/report', { Authorization: `Bearer ${TOKEN}` })).json(),
  };
}

/** Declares the same tests for each database. They get `{ create(), postgres }`. */
export function onBothDatabases(declare) {
  describe('on the embedded database', () => {
    after(stopAll);
    declare({ isEmbedded: true, create: () => folderWith().path('ð'.repeat(70)) });
  });

  const mayBeSkipped = !POSTGRES_BIN && !process.env.SOLO_REQUIRE_POSTGRES;
  describe(
    'on PostgreSQL',
    { skip: mayBeSkipped && 'NOT RUN: PostgreSQL is not installed' },
    () => {
      const database = { create: () => database.postgres.createDatabase() };
      before(async () => (database.postgres = await startPostgres()));
      after(async () => {
        await stopAll();
        database.postgres?.remove();
      });
      declare(database);
    },
  );
}
