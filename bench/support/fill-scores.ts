// Fills a database through the server's own store, which saves replaying a million games.
// It is a program, because an embedded database stays locked until its process ends.
import { addDays } from '../../src/common/dates.ts';
import { openDatabase } from '../../src/server/database.ts';
import { ScoreStore } from '../../src/server/store.ts';

const BATCH = 1000;
const DAYS = 100;

const [place, count, deal, today] = process.argv.slice(2);
const database = await openDatabase(place);
const store = new ScoreStore(database);
const mode = { limitMs: 300_000, target: null, racks: null, isNormal: true, special: null };

// Each batch is one day's, starting with today, and has every score from 1 to 100.
for (let batch = 0; batch < Number(count) / BATCH; batch++) {
  const date = addDays(today, -(batch % DAYS));
  const id = date === today ? deal : date;
  const board = { ...mode, deal: id, date, series: 'bench', game: 'solo' as const, lexicon: 'en' };
  const add = (_: unknown, at: number): Promise<void> =>
    store.add({
      gameId: `${batch} ${at}`,
      board,
      result: { score: 1 + (at % 100), seconds: at % 300 },
    });
  await Promise.all(Array.from({ length: BATCH }, add));
}
await database.destroy();
