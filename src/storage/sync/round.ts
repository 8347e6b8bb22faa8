import { Failure } from '../../common/failure.ts';
import { plainCopy, toJson } from '../../common/json.ts';
import type { GameRecord } from '../../records/record.ts';
import type { GameRepository } from '../repository.ts';
import { ERASED_KEY, SYNC_KEY, type Row, type Table } from '../table.ts';
import { EVERY_GAME, IN_PROGRESS, tagStarting, UNSENT, type Tag } from '../tags.ts';
import { importFault, sizeOf } from '../transfer.ts';
import type { SyncHost, SyncPage, SyncState } from './host.ts';
import { isErased, markSent, markUnsent, takeCopy } from './pull.ts';

const PAGE = 50;
const PAGE_BYTES = 500_000;
export const RECORD_BYTES = 64_000;
/** Games looked at in one turn when all must be. */
const SWEEP = 500;
/** After this many failed pushes, the rest wait for the next round. */
const FAILURES_A_ROUND = 5;
/** A record that fails this often, while pulls work, is taken to be refused. */
const FAILURES_TO_REPORT = 3;

export interface RoundContext {
  repository: GameRepository;
  /** Its calls reject when they take too long, or when sync has stopped. */
  host: Omit<SyncHost, 'push'> & { push(records: GameRecord[]): Promise<void> };
  signal: AbortSignal;
  now(): number;
  /** How often each game's push has failed. Such a game is sent alone, after the others. */
  failures: Map<string, number>;
  onError(error: Failure): void;
  onPulled(hasParted: boolean): void;
}

/** As many of the first records as one push may hold. */
function fillPage(records: GameRecord[]): GameRecord[] {
  let bytes = 1;
  return records.slice(0, PAGE).filter((record) => {
    bytes += sizeOf(toJson(record)) + 1;
    return bytes <= PAGE_BYTES;
  });
}

/**
 * One exchange with the host. It may fail or be stopped at any point: what is stored lets the next
 * go on. It never holds the repository while it waits for the host.
 */
export class SyncRound {
  #context: RoundContext;
  #state: SyncState = { epoch: Math.random() };
  #failedIds = new Set<string>();
  #wasReset = false;

  constructor(context: RoundContext) {
    this.#context = context;
  }

  /** Resolves with whether the host has taken everything. */
  async run(): Promise<boolean> {
    this.#state = await this.#context.repository.update(async (table) => {
      const state = await table.getValue<SyncState>(SYNC_KEY);
      if (!state) table.setValue(SYNC_KEY, this.#state);
      return state ?? this.#state;
    });
    // The pull before a push keeps a stale copy from going over a newer one. The pull after it
    // finds out whether the host kept another device's copy, or is out of reach altogether.
    do await this.#pull();
    while (this.#failedIds.size < FAILURES_A_ROUND && (await this.#push()));
    return !this.#failedIds.size;
  }

  async #pull(): Promise<void> {
    const { host, now, onPulled } = this.#context;
    let hasParted = false;
    let { cursor = null } = this.#state;
    for (let more = true; more;) {
      if (!this.#state.isListed) {
        await this.#sweep((table, row) => markUnsent(table, row, true));
        await this.#setState({ isListed: true });
      }
      const askedAt = now();
      const page = await host.pull(cursor);
      if (!Array.isArray(page?.records)) throw wrongAnswer('no `records`');
      if (page.erased && cursor !== null) await this.#takeErasure(page, askedAt);
      if (page.reset && cursor !== null) {
        // The next round answers a second one, so that a host that always asks gets a pause.
        if (this.#wasReset) throw new Error('The host asks for everything again.');
        this.#wasReset = true;
        await this.#setState({ isListed: false });
        cursor = null;
        continue;
      }
      if (await this.#takeRecords(page.records)) hasParted = true;
      await this.#setState({ cursor: page.cursor, pulledAt: now() });
      more = !!page.more;
      if (more && page.cursor === cursor) throw wrongAnswer('`more` with the same cursor');
      cursor = page.cursor;
    }
    onPulled(hasParted);
  }

  async #takeRecords(pulled: unknown[]): Promise<boolean> {
    const { now, onError } = this.#context;
    const faults = pulled.map(importFault);
    for (const fault of faults) if (fault) onError(new Failure('sync-damaged', fault));
    const records = plainCopy(pulled.filter((_, index) => !faults[index])) as GameRecord[];
    let hasParted = false;
    for (let from = 0; from < records.length; from += PAGE) {
      await this.#update(async (table) => {
        for (const record of records.slice(from, from + PAGE)) {
          if (await takeCopy(table, record, now())) hasParted = true;
        }
      });
    }
    return hasParted;
  }

  /** Where the host doesn't say when the erasure was, it is only known to follow the last pull. */
  async #takeErasure({ erasedAgoMs }: SyncPage, askedAt: number): Promise<void> {
    const erasedAt = askedAt - (erasedAgoMs ?? Infinity);
    const isCovered = (row: Row): boolean => isErased(row, this.#state.pulledAt ?? 0, erasedAt);
    await this.#update(async (table) => {
      const erased = (await table.find(IN_PROGRESS)).filter(isCovered);
      const earlier = (await table.getValue<string[]>(ERASED_KEY)) ?? [];
      table.setValue(
        ERASED_KEY,
        [...erased.map(({ record }) => record.id), ...earlier].slice(0, PAGE),
      );
    });
    await this.#sweep((table, row) => {
      if (isCovered(row)) table.delete(row.record.id);
    });
  }

  /** Sends one page. False if there was nothing to send. */
  async #push(): Promise<boolean> {
    const { host, failures, signal, onError } = this.#context;
    const rows = await this.#update((table) => table.find(UNSENT, PAGE + failures.size));
    const failuresOf = ({ id }: GameRecord): number => failures.get(id) ?? 0;
    const waiting = rows
      .map(({ record }) => record)
      .filter(({ id }) => !this.#failedIds.has(id))
      .sort((a, b) => failuresOf(a) - failuresOf(b));
    if (!waiting.length) return false;
    const oversized = waiting.find((record) => sizeOf(toJson(record)) > RECORD_BYTES);
    const untried = waiting.filter((record) => !failuresOf(record));
    const page = oversized ? [oversized] : fillPage(untried.length ? untried : [waiting[0]]);
    try {
      if (oversized) onError(new Failure('sync-damaged', 'size'));
      else await host.push(page);
    } catch (error) {
      signal.throwIfAborted();
      this.#noteFailure(page, error as Error & { status?: number });
      return true;
    }
    for (const { id } of page) failures.delete(id);
    await this.#update(async (table) => {
      for (const record of page) await markSent(table, record);
    });
    return true;
  }

  #noteFailure(page: GameRecord[], error: Error & { status?: number }): void {
    const { failures, onError } = this.#context;
    const isRefused = page.length === 1 && [400, 413, 422].includes(error?.status ?? 0);
    for (const { id } of page) {
      const before = failures.get(id) ?? 0;
      const count = Math.max(before + 1, isRefused ? FAILURES_TO_REPORT : 0);
      failures.set(id, count);
      if (page.length === 1) this.#failedIds.add(id);
      if (before < FAILURES_TO_REPORT && count >= FAILURES_TO_REPORT) {
        onError(new Failure('sync-refused', id, `${error?.status ?? error?.message}`));
      }
    }
  }

  async #sweep(visit: (table: Table, row: Row) => void): Promise<void> {
    let after: Tag | undefined;
    do {
      after = await this.#update(async (table) => {
        const rows = await table.find(EVERY_GAME, SWEEP, after);
        for (const row of rows) visit(table, row);
        return tagStarting(rows[SWEEP - 1]?.tags ?? [], EVERY_GAME);
      });
    } while (after);
  }

  async #setState(changes: Partial<SyncState>): Promise<void> {
    const state = { ...this.#state, ...changes };
    await this.#update(async (table) => table.setValue(SYNC_KEY, state));
    this.#state = state;
  }

  /** Does `work`, unless sync has stopped or the history was erased since the round began. */
  async #update<Result>(work: (table: Table) => Promise<Result>): Promise<Result> {
    const { repository, signal } = this.#context;
    const done = await repository.update(async (table) => {
      const stored = await table.getValue<SyncState>(SYNC_KEY);
      const isCurrent = stored?.epoch === this.#state.epoch && !signal.aborted;
      return isCurrent ? { result: await work(table) } : undefined;
    });
    if (!done) throw new Error('The round is out of date.');
    return done.result;
  }
}

const wrongAnswer = (fault: string): Failure => new Failure('unexpected', `sync.pull(): ${fault}`);
