// Transactions on one IndexedDB database, which may be forbidden, full, dropped or silent.
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { Failure } from '../common/failure.ts';
import { randomId } from '../common/random-id.ts';
import { isRecord } from '../records/record-shape.ts';
import type { Row, Table } from './table.ts';
import type { Tag } from './tags.ts';

const VERSION = 1;
const STORES = ['games', 'preferences'];
/** Games read at a time, so that a long list doesn't freeze the page. */
const PAGE = 25;

/** Waiting is counted in ticks, so that a page that is kept busy doesn't blame the database. */
const TICK_MS = 250;
/** How long a player is kept waiting for a database that doesn't answer. */
const SHORT_WAIT = 8;
const LONG_WAIT = 60;
/** A write that is being committed can't be called off, so failing it would be a guess. */
const COMMIT_WAIT = 2400;

export interface TransactionOptions {
  /** Set for a write. It is called even if the write goes through after its time ran out. */
  onWritten?(): void;
  /** For an import or a whole list, which are worth waiting for a busy database. */
  waitsLong?: boolean;
}

/** One call of `transact`. */
interface Job extends TransactionOptions {
  ticksLeft: number;
  timedOut?: boolean;
}

type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** `onAnswer` is called each time that the database answers. */
function tableOf(transaction: Transaction, onAnswer: () => void): Table {
  const [games, values] = STORES.map((name) => transaction.objectStore(name));
  /** Rows that are damaged, or from a later release. A game that takes their id moves them aside. */
  const unreadable = new Map<string, unknown>();
  const read = <Result>(request: Promise<Result>): Promise<Result> => request.finally(onAnswer);
  // A write that fails aborts the transaction, and is reported with that.
  const write = (request: Promise<unknown>): void => void request.catch(() => undefined);

  return {
    async get(id) {
      const row: Row | undefined = await read(games.get(id));
      if (!row || isRecord(row.record)) return row;
      unreadable.set(id, row);
      return undefined;
    },

    async find(prefix, count = Infinity, after = prefix) {
      const found: Row[] = [];
      let last: Tag | undefined = after;
      while (last && found.length < count) {
        // An array sorts after every string and number.
        const range = IDBKeyRange.bound(last, [...prefix, []], true);
        const size = Math.min(PAGE, count - found.length);
        const rows: Row[] = await read(games.index('tags').getAll(range, size));
        found.push(...rows.filter(({ record }) => isRecord(record)));
        last = rows[size - 1]?.tags.find((tag) => range.includes(tag));
      }
      return found;
    },

    async everything() {
      const keys = await read(games.getAllKeys());
      const records: unknown[] = [];
      for (let from = 0; from < keys.length; from += PAGE) {
        const rows: Row[] = await read(games.getAll(IDBKeyRange.lowerBound(keys[from]), PAGE));
        records.push(...rows.map((row) => row?.record ?? row));
      }
      return records;
    },

    put(row) {
      const { id } = row.record;
      if (unreadable.has(id)) write(games.put(unreadable.get(id), `${id}:${randomId()}`));
      unreadable.delete(id);
      write(games.put(row, id));
    },

    delete: (id) => write(games.delete(id)),
    clear: () => write(games.clear()),
    getValue: (key) => read(values.get(key)),
    setValue: (key, value) => write(values.put(value, key)),
  };
}

function createStores(database: IDBPDatabase): void {
  const [games] = STORES.map((name) => database.createObjectStore(name));
  games.createIndex('tags', 'tags', { multiEntry: true });
}

export class IndexedDb {
  /** `denied` if the browser refuses this page any storage. */
  state: 'unopened' | 'opened' | 'denied' = 'unopened';
  /** False once every widget has left. The host may then delete the database for good. */
  isWanted = true;
  #name: string;
  #connection?: Promise<IDBPDatabase>;
  #jobs = new Set<Job>();
  #onIdle: (wasStuck: boolean) => void;

  /** `onIdle` hears when no transaction is left, and whether the last had timed out. */
  constructor(name: string, onIdle: (wasStuck: boolean) => void) {
    this.#name = name;
    this.#onIdle = onIdle;
  }

  /** Does all of `work` or none. It tries twice, the second time on a new connection. */
  transact<Result>(
    work: (table: Table) => Promise<Result>,
    options: TransactionOptions,
  ): Promise<Result> {
    const waitsLong = options.waitsLong && this.state === 'opened';
    const job: Job = { ...options, waitsLong, ticksLeft: waitsLong ? LONG_WAIT : SHORT_WAIT };
    return new Promise((resolve, reject) => {
      const fail = (cause?: unknown): void =>
        reject(Object.assign(new Failure('storage-failed'), { cause }));
      if (!waitsLong && [...this.#jobs].some(({ timedOut }) => timedOut)) return fail();
      const timer = setInterval(() => {
        if (--job.ticksLeft > 0) return;
        clearInterval(timer);
        job.timedOut = true;
        fail();
      }, TICK_MS);
      this.#jobs.add(job);
      this.#attempt(work, job)
        .catch(() => {
          this.disconnect();
          return this.#attempt(work, job);
        })
        .finally(() => {
          clearInterval(timer);
          this.#jobs.delete(job);
          if (!this.#jobs.size) this.#onIdle(!!job.timedOut);
        })
        .then(resolve, fail);
    });
  }

  /** The next transaction connects again. */
  disconnect(): void {
    // Whoever waited for a connection that failed has heard of that.
    void Promise.allSettled([this.#connection?.then((database) => database.close())]);
    this.#connection = undefined;
  }

  async #attempt<Result>(work: (table: Table) => Promise<Result>, job: Job): Promise<Result> {
    this.#connection ??= this.#connect();
    const mode = job.onWritten ? 'readwrite' : 'readonly';
    const transaction = (await this.#connection).transaction(STORES, mode) as Transaction;
    const table = tableOf(transaction, () => {
      job.ticksLeft = SHORT_WAIT;
      for (const other of this.#jobs) if (other.waitsLong) other.ticksLeft = LONG_WAIT;
    });
    const finishWork = async (): Promise<Result> => {
      try {
        const result = await work(table);
        // An import or erasure that was reported as failed must change nothing.
        if (job.waitsLong && job.timedOut) throw new Failure('storage-failed');
        if (job.waitsLong) job.ticksLeft = COMMIT_WAIT;
        return result;
      } catch (error) {
        transaction.abort();
        throw error;
      }
    };
    const [result] = await Promise.all([finishWork(), transaction.done]);
    job.onWritten?.();
    return result;
  }

  async #connect(): Promise<IDBPDatabase> {
    if (this.state !== 'opened') this.state = 'denied';
    const opening = openDB(this.#name, VERSION, {
      upgrade: (database, _from, _to, transaction) => {
        if (this.isWanted) return createStores(database);
        transaction.done.catch(() => undefined);
        transaction.abort();
      },
      blocking: () => this.disconnect(),
    });
    // A browser that allows this page no storage has thrown by now.
    if (this.state === 'denied') this.state = 'unopened';
    const database = await opening;
    this.state = 'opened';
    return database;
  }
}
