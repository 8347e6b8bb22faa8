import { Queue } from '../common/queue.ts';
import type { GameRecord } from '../records/record.ts';
import { DailyLog } from './daily-log.ts';
import type { Change, Database, Work } from './database.ts';
import { MemoryTable } from './memory-table.ts';
import { mergeCopy, saveRevision, type NewRow, type SaveOptions } from './save.ts';
import { ERASED_KEY, type Row, type Table } from './table.ts';
import { dailies, isPlayed, type DailyKind, type Tag } from './tags.ts';

/**
 * `games`: what was read may be out of date. `status`: `isFailing` or `isStored` may have changed.
 * A record: this repository has just saved it.
 */
export type RepositoryChange = 'games' | 'status' | GameRecord;

/** Games moved from memory to the database in one turn, so that a move can come between. */
const BATCH = 10;

/**
 * The games of one `storage`. They are in its database, or in memory while there is none or it
 * fails. Calls take their turn in the order in which they were made.
 */
export class GameRepository {
  #database?: Database;
  #memory = new MemoryTable();
  /** The games begun or imported with no database. They go to the storage that is named next. */
  #homeless = new Set<string>();
  #queue = new Queue();
  #listeners = new Set<(change: RepositoryChange) => void>();
  #dailyLogs = new Map<string, DailyLog>();
  #failed = { read: false, write: false };
  #isFlushing = false;

  /** Whether games are failing to reach a database that they are meant for. */
  get isFailing(): boolean {
    return !!this.#database && (this.#failed.read || this.#failed.write);
  }

  /** Whether all that has been written is in a database, and will outlast the page. */
  get isStored(): boolean {
    return !!this.#database && !this.isFailing && this.#memory.isEmpty;
  }

  subscribe(listener: (change: RepositoryChange) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  /** Keeps games in a database from now on, those in memory too; or, with none, in memory alone. */
  use(database?: Database): void {
    if (!database) this.#unsubscribe();
    void this.#queue.add(async () => {
      this.#unsubscribe();
      this.#database = database;
      database?.subscribe(this.#hear);
      if (database) this.#homeless.clear();
      this.#hear('all');
    });
  }

  /** Lets go of the connection until `use`. What is still to be saved opens it for the moment. */
  close(): Promise<void> {
    this.#unsubscribe();
    return this.#queue.add(async () => this.#unsubscribe());
  }

  /** For when the page may have missed another tab's news, or the database may be well again. */
  refresh(): void {
    this.#database?.forget();
    this.#flush();
    this.#tell('games');
  }

  /** The rows with a tag that starts with `prefix`, in the order of those tags. */
  findRows(prefix: Tag, count?: number): Promise<Row[]> {
    return this.#queue.add(() => this.#find(prefix, count));
  }

  /** Rejects with `storage-failed`, unless the database has never opened and memory is all there is. */
  async find(prefix: Tag, count?: number): Promise<GameRecord[]> {
    return (await this.findRows(prefix, count)).map(({ record }) => record);
  }

  /** Every stored record, readable or not. Rejects rather than leave any out. */
  everything(): Promise<unknown[]> {
    return this.#queue.add(() => {
      const database = this.#database;
      // Where the browser allows no storage, a file is the only way to keep this page's games.
      const hasOnlyMemory = database?.state === 'denied' && this.#memory.rows.size > 0;
      if (!database || hasOnlyMemory) return this.#memory.everything();
      return database.read((table) => this.#memory.over(table).everything(), true);
    });
  }

  /** A calendar's played dailies: the newest at once, or `all` of them, a page in each turn. */
  async dailies(kind: DailyKind, all = false): Promise<{ games: GameRecord[]; isAll: boolean }> {
    const prefix = dailies(kind);
    const key = JSON.stringify(prefix);
    for (;;) {
      const log = await this.#queue.add(async () => {
        const own = this.#dailyLogs.get(key) ?? new DailyLog(prefix, this.#find);
        this.#dailyLogs.set(key, own);
        if (all) await own.readOlder();
        await own.readNewest();
        return own;
      });
      if (!all || log.isComplete) return { games: [...log.games.values()], isAll: log.isComplete };
    }
  }

  /**
   * Saves a game's next revision, and never fails: what the database can't take waits in memory.
   * Answers with the game as it is kept, which is another tab's if that one saved first, and
   * none if it is erased.
   */
  save(
    given: NewRow,
    options: SaveOptions = {},
  ): Promise<{ record?: GameRecord; isSaved: boolean }> {
    return this.#queue.add(async () => {
      const { record } = given;
      const stamp = `${Math.random()}`;
      const work: Work<Row | undefined> = (table) =>
        saveRevision(table, { ...given, stamp }, options);
      const memory = this.#memory;
      const inDatabase = async (database: Database): Promise<Row | undefined> => {
        const waiting = memory.rows.get(record.id);
        if (waiting) await this.#moveToDatabase(database, [waiting]);
        return database.write(work, false, this.#hear);
      };
      // A move goes ahead of what waits in memory. A start can't, as it depends on the other games.
      const mayGoAhead = record.revision > 1 && !memory.deleted.has(record.id);
      const row = await this.#write(memory.isEmpty || mayGoAhead ? inDatabase : undefined, work);
      if (!row) return { isSaved: false };
      const isSaved = row.stamp === stamp;
      if (isSaved && !this.#database && options.isNew) this.#homeless.add(record.id);
      if (isPlayed(record) && !this.isFailing) this.#database?.persist();
      for (const log of this.#dailyLogs.values()) log.note(row.tags);
      this.#tell(row.record);
      return { record: row.record, isSaved };
    });
  }

  /** Does `work` in one turn, and never fails for want of storage. It may be run more than once. */
  update<Result>(work: Work<Result>): Promise<Result> {
    return this.#queue.add(() => {
      let hasChangedGames = false;
      const inMemory: Work<Result> = (table) =>
        work({
          ...table,
          put(row, replaced) {
            table.put(row);
            hasChangedGames ||= row.record !== replaced?.record;
          },
          delete(id) {
            table.delete(id);
            hasChangedGames = true;
          },
        });
      // While anything waits in memory, this must wait behind it: a sync cursor behind its games.
      const inDatabase = (database: Database): Promise<Result> => database.write(work);
      return this.#write(this.#memory.isEmpty ? inDatabase : undefined, inMemory).finally(() => {
        if (hasChangedGames) this.#hear('all');
      });
    });
  }

  /** Merges a file's games, all or none. Answers with the number of finished ones that were new. */
  import(records: GameRecord[], now: number): Promise<number> {
    return this.#queue.add(async () => {
      const database = this.#database;
      if (database) await this.#moveToDatabase(database, [...this.#memory.rows.values()]);
      else for (const { id } of records) this.#homeless.add(id);
      const merge: Work<number> = async (table) => {
        let added = 0;
        for (const record of records) {
          if ((await mergeCopy(table, { record, changedAt: now }, true)).isNew) added++;
        }
        return added;
      };
      return database?.write(merge, true) ?? merge(this.#memory).finally(() => this.#hear('all'));
    });
  }

  /** Deletes every game and sets some values, or fails and changes nothing. */
  erase(values: Record<string, unknown>): Promise<void> {
    return this.#queue.add(async () => {
      const erase: Work<void> = async (table) => {
        table.clear();
        for (const [key, value] of Object.entries(values)) table.setValue(key, value);
      };
      // Where the browser allows no storage, memory is all that there is to erase.
      const database = this.#database?.state === 'denied' ? undefined : this.#database;
      await database?.write(erase, true);
      for (const key of Object.keys(values)) this.#memory.values.delete(key);
      if (!database) await erase(this.#memory);
      this.#memory.clear();
      if (database) this.#setFailed({ read: false, write: false });
      this.#hear('all');
    });
  }

  /** Moves the games that belong to no storage yet to another repository. */
  async handOver(heir: GameRepository): Promise<void> {
    const rows = await this.#queue.add(async () => {
      const taken = [...this.#homeless].flatMap((id) => this.#memory.rows.get(id) ?? []);
      this.#homeless.clear();
      for (const { record } of taken) this.#memory.forget(record.id);
      return taken;
    });
    if (!rows.length) return;
    await heir.#queue.add(async () => {
      for (const row of rows) await mergeCopy(heir.#memory, row);
      heir.#hear('all');
    });
  }

  /** Runs `work` when no other tab or widget is running such work on this storage. */
  async runAlone(work: () => Promise<void>): Promise<void> {
    await this.#queue.idle;
    return this.#database ? this.#database.runAlone(work) : work();
  }

  /**
   * Leaving does this at once, so that work which still waits can't bring back a database that the
   * host deletes; and again in its turn, in case a `use` was waiting too.
   */
  #unsubscribe(): void {
    this.#database?.unsubscribe(this.#hear);
  }

  #find: Table['find'] = async (prefix, count, after) => {
    const database = this.#database;
    try {
      if (database) {
        const stored = { ...this.#memory, find: database.find.bind(database) };
        const rows = await this.#memory.over(stored).find(prefix, count, after);
        this.#setFailed({ read: false });
        return rows;
      }
    } catch (error) {
      this.#setFailed({ read: true });
      if (database?.state === 'opened') throw error;
    }
    return this.#memory.find(prefix, count, after);
  };

  /** Writes to the database, or else to memory, laid over as much of the database as can be read. */
  async #write<Result>(
    inDatabase: ((database: Database) => Promise<Result>) | undefined,
    inMemory: Work<Result>,
  ): Promise<Result> {
    const database = this.#database;
    if (!database) return inMemory(this.#memory);
    try {
      if (inDatabase) {
        const result = await inDatabase(database);
        this.#noteWritten();
        return result;
      }
      this.#flush();
    } catch {
      this.#setFailed({ write: true });
    }
    // Each read stands alone, so that one which fails halfway leaves no work half done.
    const read = <Value>(work: Work<Value>): Promise<Value> =>
      database.read(work).catch(() => work(new MemoryTable()));
    return inMemory(
      this.#memory.over({
        get: (id) => read((table) => table.get(id)),
        find: (...query) => read((table) => table.find(...query)),
        everything: () => read((table) => table.everything()),
        getValue: (key) => read((table) => table.getValue(key)),
      }),
    );
  }

  /** Moves what is in memory to the database, in turns of its own. */
  #flush(): void {
    if (this.#isFlushing || !this.#database || this.#memory.isEmpty) return;
    this.#isFlushing = true;
    void this.#queue.add(async () => {
      this.#isFlushing = false;
      if (!this.#database) return;
      try {
        const rows: Row[] = [];
        for (const row of this.#memory.rows.values()) if (rows.push(row) === BATCH) break;
        await this.#moveToDatabase(this.#database, rows);
        this.#noteWritten();
        if (this.#memory.isEmpty) this.#tell('status');
      } catch {
        this.#setFailed({ write: true });
      }
    });
  }

  /** But for the erased ids, values in memory only stood in, and are dropped with the last game. */
  async #moveToDatabase(database: Database, rows: NewRow[]): Promise<void> {
    const memory = this.#memory;
    if (memory.isEmpty) return;
    const deleted = [...memory.deleted];
    await database.write(async (table) => {
      for (const id of deleted) table.delete(id);
      for (const row of rows) await mergeCopy(table, row);
      // Writing the others back shows whether the database takes writes again.
      for (const [key, value] of memory.values) {
        table.setValue(key, key === ERASED_KEY ? value : await table.getValue(key));
      }
    }, rows.length > BATCH);
    memory.deleted.clear();
    for (const { record } of rows) memory.forget(record.id);
    if (!memory.rows.size) memory.values.clear();
  }

  #hear = (change: Change): void => {
    if (change === 'all' || this.#failed.read) this.#dailyLogs.clear();
    else for (const log of this.#dailyLogs.values()) log.note(change);
    this.#flush();
    this.#tell('games');
  };

  /** The database works, but a failure isn't over until it has all that waited. */
  #noteWritten(): void {
    this.#setFailed({ read: false, write: this.#failed.write && !this.#memory.isEmpty });
    this.#flush();
  }

  #setFailed(failed: { read?: boolean; write?: boolean }): void {
    const wasFailing = this.isFailing;
    // A log that was read from memory alone lacks the stored games.
    if (this.#failed.read && failed.read === false) this.#dailyLogs.clear();
    Object.assign(this.#failed, failed);
    if (this.isFailing !== wasFailing) this.#tell('status');
  }

  #tell(change: RepositoryChange): void {
    for (const listener of this.#listeners) listener(change);
  }
}
