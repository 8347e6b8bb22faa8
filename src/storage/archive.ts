import type { Row, Table } from './table.ts';
import { tagStarting, type Tag } from './tags.ts';

/** The tags that a write touched, or `all` when there may be too many to list. */
export type Change = Tag[] | 'all';

export interface Access {
  /** Set for a write. It is called even if the write goes through after it was given up on. */
  onWritten?(): void;
  /** Waits for a busy database, where other work gives up so that the player isn't held up. */
  patient?: boolean;
}

/** Lasting storage under one name. */
export interface Database {
  /** `denied` if the browser refuses this page any storage. */
  readonly state: 'unopened' | 'opened' | 'denied';
  /** Does all of `work` or none, and may start it twice. Rejects with `storage-failed`. */
  transact<Result>(work: (table: Table) => Promise<Result>, access: Access): Promise<Result>;
  /**
   * Hears of other tabs' changes, and of none when the database answers after it was given up on.
   * With no listener, the connection is closed after each use.
   */
  listen(listener?: ArchiveListener): void;
  tellOtherTabs(change: Change): void;
  /** Asks the browser not to clear it. */
  persist(): void;
  /** Runs `work` when no other tab or widget is running such work. */
  runAlone(work: () => Promise<void>): Promise<void>;
}

export type ArchiveListener = (change: Change) => void;

const LISTED_TAGS = 100;
const CACHED_READS = 200;
/** As many as a rating needs. Longer lists would fill the memory. */
const CACHED_ROWS = 10;

/** One database, as the widgets of a page share it: what one has read, the others needn't. */
export class Archive {
  readonly database: Database;
  #listeners = new Set<ArchiveListener>();
  #reads = new Map<string, { prefix: Tag; rows: Promise<Row[]> }>();

  constructor(database: Database) {
    this.database = database;
  }

  subscribe(listener: ArchiveListener): void {
    this.#listeners.add(listener);
    this.database.listen((change) => this.#announce(change));
  }

  unsubscribe(listener: ArchiveListener): void {
    this.#listeners.delete(listener);
    if (this.#listeners.size) return;
    this.database.listen();
    this.forget();
  }

  /** Drops the cached reads that a change may have outdated. */
  forget(change: Change = 'all'): void {
    for (const [key, { prefix }] of this.#reads) {
      if (change === 'all' || tagStarting(change, prefix)) this.#reads.delete(key);
    }
  }

  find(prefix: Tag, count: number, after?: Tag, patient?: boolean): Promise<Row[]> {
    const key = JSON.stringify([prefix, count]);
    const isCached = count <= CACHED_ROWS && !after && this.#listeners.size > 0;
    const cached = isCached && this.#reads.get(key);
    const read = (): Promise<Row[]> =>
      this.read((table) => table.find(prefix, count, after), patient);
    if (cached) return patient ? cached.rows.catch(read) : cached.rows;
    const rows = read();
    if (isCached) {
      if (this.#reads.size >= CACHED_READS) this.forget();
      this.#reads.set(key, { prefix, rows });
      rows.catch(() => this.#reads.delete(key));
    }
    return rows;
  }

  read<Result>(work: (table: Table) => Promise<Result>, patient?: boolean): Promise<Result> {
    return this.database.transact(work, { patient });
  }

  /** Tells what changed to other tabs, and to every listener but the `writer`. */
  write<Result>(
    work: (table: Table) => Promise<Result>,
    writer?: ArchiveListener,
    patient?: boolean,
  ): Promise<Result> {
    const tags: Tag[] = [];
    let isWholesale = false;
    const watch = (table: Table): Table => ({
      ...table,
      put(row, replaced) {
        table.put(row, replaced);
        if (row.record === replaced?.record) return;
        isWholesale ||= tags.length > LISTED_TAGS;
        if (!isWholesale) tags.push(...row.tags, ...(replaced?.tags ?? []));
      },
      delete(id) {
        table.delete(id);
        isWholesale = true;
      },
    });
    const onWritten = (): void => {
      if (!isWholesale && !tags.length) return;
      const change = isWholesale ? 'all' : tags;
      this.database.tellOtherTabs(change);
      this.#announce(change, writer);
    };
    return this.database.transact((table) => work(watch(table)), { patient, onWritten });
  }

  #announce(change: Change, writer?: ArchiveListener): void {
    this.forget(change);
    for (const listener of this.#listeners) if (listener !== writer) listener(change);
  }
}
