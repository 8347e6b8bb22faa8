import { Failure } from '../common/failure.ts';
import type { GameRecord } from '../records/record.ts';
import { isSameCopy, mergeGame } from './merge.ts';
import type { SavedGames } from './saved-games.ts';
import type { SyncHost, SyncState } from './sync-host.ts';
import { isUnsent, rowOf, SYNC_KEY, type Row, type Table } from './table.ts';
import { EVERY_GAME, tagStarting, UNSENT, type Tag } from './tags.ts';
import { importFault, sizeOf } from './transfer.ts';
import { plainCopy, toJson } from '../common/json.ts';

const PAGE = 50;
const PAGE_BYTES = 500_000;
const RECORD_BYTES = 64_000;
/** A call that takes longer counts as failed. */
const HOST_PATIENCE_MS = 30_000;

type Page = Awaited<ReturnType<SyncHost['pull']>>;

function mark(table: Table, row: Row, unsent: boolean): void {
  if (isUnsent(row) !== unsent) table.put({ ...row, ...rowOf(row.record, unsent) }, row);
}

/** Takes a game out of the outbox, unless it has changed from the copy that the host has. */
async function markSent(table: Table, hostsCopy: GameRecord): Promise<void> {
  const row = await table.get(hostsCopy.id);
  if (row && isSameCopy(row.record, hostsCopy)) mark(table, row, false);
}

/** As many of the first records as one push may hold. */
function fillPage(records: GameRecord[]): GameRecord[] {
  let bytes = 1;
  return records.filter((record) => {
    bytes += sizeOf(toJson(record)) + 1;
    return bytes <= PAGE_BYTES;
  });
}

/**
 * One exchange with the host. It holds the storage's queue a page at a time, and never while it
 * waits for the host. It may fail or be stopped at any point: what is stored lets the next go on.
 */
export class SyncRound {
  #games: SavedGames;
  #host: SyncHost;
  #signal: AbortSignal;
  #onError: (error: unknown) => void;
  #state: SyncState = { epoch: Math.random() };

  constructor(
    games: SavedGames,
    host: SyncHost,
    signal: AbortSignal,
    onError: (error: unknown) => void,
  ) {
    this.#games = games;
    this.#host = host;
    this.#signal = signal;
    this.#onError = onError;
  }

  /** Whether the storage has nothing to send, not even an erasure. */
  isStorageBlank(): Promise<boolean> {
    return this.#write(async (table) => {
      const state = await table.getValue<SyncState>(SYNC_KEY);
      return !state && !this.#games.memory.rows.size && !(await table.find(EVERY_GAME, 1)).length;
    });
  }

  /** Whether the host's first page has a game that this storage has. Nothing of it is stored. */
  async sharesAGame(): Promise<boolean> {
    const { records } = await this.#pullPage();
    const ids = records.filter((record) => !importFault(record)).map((r) => (r as GameRecord).id);
    const rows = await this.#write((table) => Promise.all(ids.map((id) => table.get(id))));
    return rows.some(Boolean);
  }

  async run(): Promise<void> {
    // Otherwise one tab's push could reach the host after another's erasure.
    const archive = await this.#games.inTurn(async () => this.#games.archive);
    if (!archive) this.#games.hasSyncedMemory = true;
    await (archive ? archive.database.runAlone(() => this.#exchange()) : this.#exchange());
  }

  async #exchange(): Promise<void> {
    this.#state = await this.#write(async (table) => {
      const state = await table.getValue<SyncState>(SYNC_KEY);
      if (!state) table.setValue(SYNC_KEY, this.#state);
      return state ?? this.#state;
    });
    if (this.#state.mustErase) {
      await this.#call(() => this.#host.erase());
      await this.#advance({ mustErase: false });
    }
    if (!this.#state.isListed) {
      await this.#forEachRow((table, row) => mark(table, row, true));
      await this.#advance({ isListed: true });
    }
    // A push that doesn't follow a pull could put an unfinished copy over a finished one. The pull
    // after it finds out whether the host kept another device's copy of the same revision.
    await this.#pull();
    while (await this.#push()) await this.#pull();
  }

  async #pull(): Promise<void> {
    for (let more = true; more;) {
      const before = this.#state.cursor;
      const page = await this.#pullPage(before);
      if (page.erased && before !== undefined) {
        await this.#forEachRow((table, row) => {
          if (!isUnsent(row)) table.delete(row.record.id);
        });
      }
      const records = this.#skipDamaged(page.records);
      for (let from = 0; from < records.length; from += PAGE) {
        await this.#advance({}, async (table) => {
          for (const record of records.slice(from, from + PAGE)) {
            await mergeGame(table, record);
            // A copy that beats the host's must be sent, even if it was sent before.
            const row = (await table.get(record.id)) as Row;
            mark(table, row, !isSameCopy(row.record, record));
          }
        });
      }
      if (page.cursor !== before) await this.#advance({ cursor: page.cursor });
      else if (page.more)
        throw new Failure('unexpected', 'sync.pull(): `more` with the same cursor');
      more = !!page.more;
    }
  }

  /** Sends one page. False if there was nothing to send. */
  async #push(): Promise<boolean> {
    const rows = await this.#advance({}, (table) => table.find(UNSENT, PAGE));
    const records = rows.map(({ record }) => record);
    const oversized = records.filter((record) => sizeOf(toJson(record)) > RECORD_BYTES);
    const page = fillPage(records.filter((record) => !oversized.includes(record)));
    // A copy, so that the host can't change a game.
    if (page.length) await this.#call(() => this.#host.push(plainCopy(page)));
    if (!records.length) return false;
    await this.#advance({}, async (table) => {
      for (const record of [...page, ...oversized]) await markSent(table, record);
    });
    if (oversized.length) this.#onError(new Failure('sync-damaged', 'size'));
    return true;
  }

  async #pullPage(cursor?: string): Promise<Page> {
    const page = await this.#call(() => this.#host.pull(cursor ?? null));
    if (!Array.isArray(page?.records)) throw new Failure('unexpected', 'sync.pull(): no `records`');
    return page;
  }

  #skipDamaged(records: unknown[]): GameRecord[] {
    const faults = records.map(importFault);
    for (const fault of faults) if (fault) this.#onError(new Failure('sync-damaged', fault));
    return plainCopy(records.filter((_, index) => !faults[index])) as GameRecord[];
  }

  async #forEachRow(visit: (table: Table, row: Row) => void): Promise<void> {
    let after: Tag | undefined;
    do {
      after = await this.#advance({}, async (table) => {
        const rows = await table.find(EVERY_GAME, PAGE, after);
        for (const row of rows) visit(table, row);
        return tagStarting(rows[PAGE - 1]?.tags ?? [], EVERY_GAME);
      });
    } while (after);
  }

  /** Changes the state and does `work`, unless the history was erased since the round began. */
  async #advance<Result>(
    changes: Partial<SyncState>,
    work?: (table: Table) => Promise<Result>,
  ): Promise<Result> {
    const state = { ...this.#state, ...changes };
    const result = await this.#write(async (table) => {
      const stored = await table.getValue<SyncState>(SYNC_KEY);
      if (stored?.epoch !== state.epoch) throw new Error('The history was erased.');
      if (!work) table.setValue(SYNC_KEY, state);
      return work?.(table);
    });
    this.#state = state;
    return result as Result;
  }

  #write<Result>(work: (table: Table) => Promise<Result>): Promise<Result> {
    return this.#games.inTurn(() => {
      this.#signal.throwIfAborted();
      return this.#games.write(work, false);
    });
  }

  #call<Result>(call: () => Promise<Result>): Promise<Result> {
    const signal = this.#signal;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => settle(() => reject(new Error('The host did not answer.')));
      const timer = setTimeout(giveUp, HOST_PATIENCE_MS);
      function settle(answer: () => void): void {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        answer();
      }
      signal.addEventListener('abort', giveUp);
      (async () => call())().then(
        (result) => settle(() => resolve(result)),
        (error) => settle(() => reject(error)),
      );
    });
  }
}
