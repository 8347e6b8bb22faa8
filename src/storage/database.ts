import { IndexedDb } from './indexed-db.ts';
import type { Row, Table } from './table.ts';
import { tagStarting, type Tag } from './tags.ts';

/** The tags that a write touched, or `all` when there may be too many to list. */
export type Change = Tag[] | 'all';
export type ChangeListener = (change: Change) => void;
export type Work<Result> = (table: Table) => Promise<Result>;

const LISTED_TAGS = 100;
const CACHED_READS = 200;
/** As many as a rating needs. Longer lists would fill the memory. */
const CACHED_ROWS = 10;

/**
 * One storage's database, as the widgets of a page share it: what one has read, the others needn't,
 * and all of them, in every tab, hear of a write. Its calls reject with `storage-failed`.
 */
export class Database {
  #name: string;
  #store: IndexedDb;
  #channel?: BroadcastChannel;
  #listeners = new Set<ChangeListener>();
  #reads = new Map<string, { prefix: Tag; rows: Promise<Row[]> }>();

  constructor(name: string) {
    this.#name = name;
    this.#store = new IndexedDb(name, (wasStuck) => {
      if (!this.#listeners.size) this.#store.disconnect();
      else if (wasStuck) this.#announce([]);
    });
  }

  get state(): IndexedDb['state'] {
    return this.#store.state;
  }

  subscribe(listener: ChangeListener): void {
    this.#listeners.add(listener);
    this.#store.isWanted = true;
    this.#channel ??= new BroadcastChannel(this.#name);
    this.#channel.onmessage = ({ data }) => this.#announce(data);
  }

  /** With no listener left, the connection is closed after each use. */
  unsubscribe(listener: ChangeListener): void {
    this.#listeners.delete(listener);
    if (this.#listeners.size) return;
    this.#channel?.close();
    this.#channel = undefined;
    // A database that has never opened is still to be made, for the games that wait.
    this.#store.isWanted = this.state !== 'opened';
    this.#store.disconnect();
    this.forget();
  }

  /** Drops the cached reads that a change may have outdated. */
  forget(change: Change = 'all'): void {
    for (const [key, { prefix }] of this.#reads) {
      if (change === 'all' || tagStarting(change, prefix)) this.#reads.delete(key);
    }
  }

  find(prefix: Tag, count = Infinity, after?: Tag): Promise<Row[]> {
    const read = (): Promise<Row[]> =>
      this.read((table) => table.find(prefix, count, after), count === Infinity);
    if (count > CACHED_ROWS || after || !this.#listeners.size) return read();
    const key = JSON.stringify([prefix, count]);
    if (this.#reads.size >= CACHED_READS) this.forget();
    const rows = this.#reads.get(key)?.rows ?? read();
    this.#reads.set(key, { prefix, rows });
    rows.catch(() => this.#reads.delete(key));
    return rows;
  }

  read<Result>(work: Work<Result>, waitsLong?: boolean): Promise<Result> {
    return this.#store.transact(work, { waitsLong });
  }

  /** Tells what changed to other tabs, and to every listener but the `writer`. */
  write<Result>(work: Work<Result>, waitsLong?: boolean, writer?: ChangeListener): Promise<Result> {
    let change: Change = [];
    const watch = (table: Table): Table => ({
      ...table,
      put(row, replaced) {
        table.put(row, replaced);
        if (change === 'all' || row.record === replaced?.record) return;
        change = [...change, ...row.tags, ...(replaced?.tags ?? [])];
        if (change.length > LISTED_TAGS) change = 'all';
      },
      delete(id) {
        table.delete(id);
        change = 'all';
      },
      clear() {
        table.clear();
        change = 'all';
      },
    });
    const onWritten = (): void => {
      if (!change.length) return;
      const channel = this.#channel ?? new BroadcastChannel(this.#name);
      channel.postMessage(change);
      if (!this.#channel) channel.close();
      this.#announce(change, writer);
    };
    return this.#store.transact((table) => work(watch(table)), { waitsLong, onWritten });
  }

  /** Asks the browser not to clear it. */
  persist(): void {
    // Firefox would ask the reader. The others decide for themselves, and a refusal is no fault.
    if (navigator.userAgent.includes('Gecko/')) return;
    void Promise.allSettled([navigator.storage?.persist?.()]);
  }

  /** Runs `work` when no other tab or widget is running such work. */
  runAlone(work: () => Promise<void>): Promise<void> {
    return navigator.locks?.request(this.#name, work) ?? work();
  }

  #announce(change: Change, writer?: ChangeListener): void {
    this.forget(change);
    for (const listener of this.#listeners) if (listener !== writer) listener(change);
  }
}

const databases = new Map<string, Database>();

/** The database of a `storage` name. It is not touched before its first use. */
export function openDatabase(storage: string): Database {
  const database = databases.get(storage) ?? new Database(`solo-game:${storage}`);
  databases.set(storage, database);
  return database;
}
