// Only counts are kept, so reading a day costs the same however many have played it.
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';
import type { GameName } from '../games/move.ts';

export interface ModeKey {
  limitMs: number | null;
  target: number | null;
  racks: number | null;
}

/** One deal in one mode, as a site offered it. */
export interface Board extends ModeKey {
  deal: string;
  date: string;
  series: string;
  game: GameName;
  lexicon: string;
  /** Whether the mode is the game's normal one. */
  isNormal: boolean;
  /** A special's title. */
  special: string | null;
}

/** A game that has started, or with a result one that has ended. */
export interface Entry {
  gameId: string;
  board: Board;
  result?: { score: number; seconds: number };
}

export interface Spread {
  players: number;
  counts: Record<string, number>;
}

export interface ReportRow extends Omit<Board, 'deal' | 'isNormal'> {
  started: number;
  finished: number;
  medianScore: number | null;
  medianMs: number | null;
}

interface Count {
  measure: string;
  value: number;
  count: number;
}

const idOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

const total = (counts: Count[]): number => counts.reduce((sum, { count }) => sum + count, 0);

/** `counts` are in order of value. */
function median(counts: Count[]): number | null {
  function valueAt(rank: number): number {
    return counts.find(({ count }) => (rank -= count) < 0)?.value ?? 0;
  }
  const last = total(counts) - 1;
  return last < 0 ? null : (valueAt(Math.floor(last / 2)) + valueAt(Math.ceil(last / 2))) / 2;
}

export class ScoreStore {
  private readonly database: Kysely<unknown>;
  /** The entries that wait for the write under way, and then share the next. */
  private batch?: { entries: Entry[]; written: Promise<void> };
  private writing: Promise<unknown> = Promise.resolve();

  constructor(database: Kysely<unknown>) {
    this.database = database;
  }

  /** Resolves once the entry is committed. A result counts as its start too. */
  add(entry: Entry): Promise<void> {
    if (!this.batch) {
      const entries: Entry[] = [];
      const written = this.writing.then(async () => {
        // The embedded database holds the thread, so let the requests that have come in join.
        await setImmediate();
        this.batch = undefined;
        await this.write(entries);
      });
      this.batch = { entries, written };
      this.writing = written.catch(() => {});
    }
    this.batch.entries.push(entry);
    return this.batch.written;
  }

  /** One statement, so all or nothing. Rows are locked in order, so servers cannot deadlock. */
  private async write(entries: Entry[]): Promise<void> {
    const boards = new Map<string, object>();
    const rows = new Map<string, object[]>();
    for (const { gameId, board: fields, result } of entries) {
      // An editor may mend a special's title during its day.
      const board = idOf({ ...fields, special: undefined });
      boards.set(board, { id: board, ...fields });
      for (const measures of result ? [{ started: 1 }, result] : [{ started: 1 }]) {
        const id = idOf(fields.deal, gameId, Object.keys(measures)[0]);
        const own = Object.entries(measures).map(([measure, value]) => ({
          id,
          board,
          measure,
          value,
        }));
        if (!rows.has(id)) rows.set(id, own);
      }
    }
    await sql`
      WITH batch AS (
        SELECT * FROM json_to_recordset(${JSON.stringify([...rows.values()].flat())}::text::json)
          AS given (id uuid, board uuid, measure text, value float8)
      ), unseen AS (
        INSERT INTO solo_seen SELECT DISTINCT id FROM batch ORDER BY id
        ON CONFLICT DO NOTHING RETURNING id
      ), boards AS (
        INSERT INTO solo_boards
        SELECT * FROM json_populate_recordset(
          NULL::solo_boards, ${JSON.stringify([...boards.values()])}::text::json
        ) ORDER BY id
        ON CONFLICT DO NOTHING
      )
      INSERT INTO solo_counts
      SELECT board, measure, value, count(*) FROM batch JOIN unseen USING (id)
      GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
      ON CONFLICT (board, measure, value) DO UPDATE SET count = solo_counts.count + excluded.count
    `.execute(this.database);
  }

  /** With no mode, that of the game's normal one. */
  async spread(deal: string, mode?: ModeKey): Promise<Spread> {
    const isInMode = mode
      ? sql`("limitMs", target, racks) IS NOT DISTINCT FROM
          (${mode.limitMs}::float8, ${mode.target}::float8, ${mode.racks}::float8)`
      : sql`"isNormal"`;
    // The array makes the planner use the index, also in the embedded database, which has no statistics.
    const { rows } = await sql<Count>`
      SELECT value, sum(count)::integer AS count FROM solo_counts
      WHERE board = ANY (ARRAY(SELECT id FROM solo_boards WHERE deal = ${deal} AND ${isInMode}))
        AND measure = 'score'
      GROUP BY value
    `.execute(this.database);
    const counts = Object.fromEntries(rows.map(({ value, count }) => [value, count]));
    return { players: total(rows), counts };
  }

  async report(from: string, series: string[]): Promise<ReportRow[]> {
    const { rows } = await sql<ReportRow & { counts: Count[] | null }>`
      SELECT date, series, game, lexicon, "limitMs", target, racks, special,
        (SELECT json_agg(c ORDER BY value) FROM solo_counts c WHERE board = id) AS counts
      FROM solo_boards WHERE date >= ${from} AND series = ANY (${series}::text[])
      ORDER BY date, series, game, lexicon, NOT "isNormal", racks, "limitMs", target, special
    `.execute(this.database);
    return rows.map(({ counts, ...board }) => {
      const of = (name: string): Count[] => counts?.filter(({ measure }) => measure === name) ?? [];
      const seconds = median(of('seconds'));
      return {
        ...board,
        started: total(of('started')),
        finished: total(of('score')),
        medianScore: median(of('score')),
        medianMs: seconds && seconds * 1000,
      };
    });
  }

  async ping(): Promise<void> {
    await sql`SELECT 1`.execute(this.database);
  }
}
