// Fills a database as `count` scores would, without the hour that it takes to replay a million.
// It is a program, because an embedded database stays locked until its process ends.
import { sql } from 'kysely';
import { addDays } from '../../src/common/dates.ts';
import { openDatabase } from '../../src/server/database.ts';
import { ScoreStore } from '../../src/server/store.ts';

/** Enough for every score from 1 to 100, and every time up to five minutes. */
const STORED_A_DAY = 500;
const PLAYERS_A_DAY = 10_000;

const [place, given, deal, today] = process.argv.slice(2);
const count = Number(given);
const days = Math.ceil(count / PLAYERS_A_DAY);
const database = await openDatabase(place);
const store = new ScoreStore(database);
const mode = { limitMs: 300_000, target: null, racks: null, isNormal: true, special: null };

for (let day = 0; day < days; day++) {
  const date = addDays(today, -day);
  const board = {
    ...mode,
    deal: day ? date : deal,
    date,
    series: 'bench',
    game: 'solo' as const,
    lexicon: 'en',
  };
  const add = (_: unknown, at: number): Promise<void> =>
    store.add({ gameId: `${at}`, board, result: { score: 1 + (at % 100), seconds: at % 300 } });
  await Promise.all(Array.from({ length: STORED_A_DAY }, add));
}
// Each further game adds to the counts, and leaves a hash for its start and one for its score.
const stored = days * STORED_A_DAY;
await sql`UPDATE solo_counts SET count = count * ${count / stored}`.execute(database);
const STEP = 50_000;
for (let left = 2 * (count - stored); left > 0; left -= STEP) {
  await sql`
    INSERT INTO solo_seen SELECT md5(${left}::text || ' ' || n)::uuid
    FROM generate_series(1, ${Math.min(left, STEP)}::integer) AS n ORDER BY 1
  `.execute(database);
}
await database.destroy();
