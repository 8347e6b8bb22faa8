import { Failure } from '../common/failure.ts';
import type { GameRecord } from '../records/record.ts';
import type { Archive, Change } from './archive.ts';
import { DailyLog } from './daily-log.ts';
import { saveGame } from './save.ts';
import { SavedPreferences } from './preferences.ts';
import type { SyncHost, SyncState } from './sync-host.ts';
import type { Finder, FindOptions } from './standing.ts';
import { MemoryTable, select, SYNC_KEY, type Row, type Table } from './table.ts';
import { dailies, EVERY_GAME, isPlayed, type DailyKind, type Tag } from './tags.ts';

/** `games`: what was read may be out of date. `status`: only the status or a preference is. */
export type News = 'games' | 'status';

/** `saved` is the game that this widget has just saved. */
type OnNews = (news: News, saved?: GameRecord) => void;

/** Games moved from memory in one turn, so that a move can come between. */
const BATCH = 20;

/**
 * The games of one `storage`: those in its archive, and in memory those that it hasn't taken.
 * Call its methods inside `inTurn`, so that no read, write or change of archive overlaps another.
 */
export class SavedGames implements Finder {
  /** Absent under `storage="none"`. */
  archive?: Archive;
  readonly memory = new MemoryTable();
  /** The games begun or imported under `none`. They go to the storage that is named next. */
  readonly unowned = new Set<string>();
  readonly preferences = new SavedPreferences();
  /** The account that these games belong to, as far as this page has seen. */
  host?: SyncHost;
  /** Set when an account has been synced into memory, whose games then go to no other storage. */
  hasSyncedMemory = false;
  readonly now: () => number;
  #onNews: OnNews;
  #queue: Promise<unknown> = Promise.resolve();
  #dailyLogs = new Map<string, DailyLog>();
  #givenUp = new Set<string>();
  #readFailed = false;
  #writeFailed = false;
  #isFlushing = false;

  constructor(now: () => number, onNews: OnNews) {
    this.now = now;
    this.#onNews = onNews;
  }

  get isFailing(): boolean {
    return !!this.archive && (this.#readFailed || this.#writeFailed);
  }

  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    // The caller hears of a failure. The next task only waits.
    this.#queue = Promise.allSettled([result]);
    return result;
  }

  /** Starts to use an archive, or stops. */
  attach(archive?: Archive): void {
    this.close();
    this.archive = archive;
    archive?.subscribe(this.#hear);
    if (archive) {
      this.unowned.clear();
      this.hasSyncedMemory = false;
    }
    this.#hear('all');
  }

  /** Lets go of the connection. What is still to be saved opens it again for the moment. */
  close(): void {
    this.archive?.unsubscribe(this.#hear);
  }

  /** Gives up the games that belong to no storage yet. */
  takeUnowned(): Row[] {
    const rows = [...this.unowned].flatMap((id) => this.memory.rows.get(id) ?? []);
    this.unowned.clear();
    for (const { record } of rows) {
      this.memory.delete(record.id);
      this.#givenUp.add(record.id);
    }
    return this.hasSyncedMemory ? [] : rows;
  }

  /** Rejects if the archive can't be read, unless it has never opened and memory is all there is. */
  async find(prefix: Tag, count = Infinity, options: FindOptions = {}): Promise<GameRecord[]> {
    const { archive, memory } = this;
    const { after, patient } = options;
    let stored: Row[] = [];
    try {
      for (let asked = count; archive; asked *= 2) {
        const rows = await archive.find(prefix, asked, after, patient);
        stored = rows.filter(({ record }) => !memory.rows.has(record.id));
        if (stored.length >= count || rows.length < asked) break;
      }
      this.#setFailures(false, this.#writeFailed);
    } catch (error) {
      this.#setFailures(true, this.#writeFailed);
      if (archive?.database.state === 'opened') throw error;
    }
    const unsaved = await memory.find(prefix, count, after);
    return select([...stored, ...unsaved], prefix, count, after).map(({ record }) => record);
  }

  /** Every game, or a failure. */
  async findAll(): Promise<GameRecord[]> {
    const games = await this.find(EVERY_GAME, Infinity, { patient: true });
    // Where the browser allows no storage, a file is the only way to keep this page's games.
    const hasOnlyMemory = this.archive?.database.state === 'denied' && games.length > 0;
    if (this.archive && this.#readFailed && !hasOnlyMemory) throw new Failure('storage-failed');
    return games;
  }

  dailyLog(kind: DailyKind): DailyLog {
    const key = JSON.stringify(dailies(kind));
    const log = this.#dailyLogs.get(key) ?? new DailyLog(this, dailies(kind));
    this.#dailyLogs.set(key, log);
    return log;
  }

  /**
   * Never fails: a game that the archive can't take waits in memory. Answers with the game as it
   * is kept, which is another tab's if that one saved first.
   */
  async save(record: GameRecord): Promise<{ record: GameRecord; isOurs: boolean }> {
    // A session that has been replaced may still hold a game that has moved to another storage.
    if (this.#givenUp.has(record.id)) return { record, isOurs: false };
    const { archive, memory } = this;
    const stamp = `${Math.random()}`;
    const waiting = memory.rows.get(record.id);
    let row: Row | undefined;
    try {
      if (waiting) await this.#moveToArchive([waiting]);
      row = await archive?.write((table) => saveGame(table, record, stamp), this.#hear);
    } catch {
      this.#setFailures(this.#readFailed, true);
    }
    if (row) {
      this.#setFailures(false, false);
      this.flush();
      if (isPlayed(record)) archive?.database.persist();
    } else {
      row = await saveGame(memory, record, stamp);
    }
    for (const log of this.#dailyLogs.values()) log.note(row.tags);
    this.#onNews('status', row.record);
    return { record: row.record, isOurs: row.stamp === stamp };
  }

  /** Does all of `work` or none, on the archive or, under `none`, on memory. */
  async write<Result>(work: (table: Table) => Promise<Result>, patient = true): Promise<Result> {
    if (this.archive) return this.archive.write(work, undefined, patient);
    const result = await work(this.memory);
    this.#hear('all');
    return result;
  }

  /** Takes a file's games. Answers with the number of finished ones that were new. */
  async merge(records: GameRecord[]): Promise<number> {
    if (this.archive) await this.#moveToArchive([...this.memory.rows.values()]);
    else for (const { id } of records) this.unowned.add(id);
    for (const { id } of records) this.#givenUp.delete(id);
    const { mergeGames } = await import('./merge.ts');
    return this.write((table) => mergeGames(table, records, true));
  }

  /** `atHost` leaves word for sync to erase the account too. */
  async erase(atHost: boolean): Promise<void> {
    await this.write(async (table) => {
      const owed = atHost || (await table.getValue<SyncState>(SYNC_KEY))?.mustErase;
      table.delete();
      table.setValue(SYNC_KEY, owed ? { epoch: Math.random(), mustErase: true } : undefined);
    });
    this.memory.delete();
    this.#setFailures(false, false);
  }

  /** Moves what is in memory to the archive, in turns of its own. */
  flush(): void {
    if (this.#isFlushing || !this.archive || !this.memory.rows.size) return;
    this.#isFlushing = true;
    void this.inTurn(async () => {
      this.#isFlushing = false;
      try {
        await this.#moveToArchive([...this.memory.rows.values()].slice(0, BATCH));
        this.#setFailures(false, false);
        this.flush();
      } catch {
        this.#setFailures(this.#readFailed, true);
      }
    });
  }

  async #moveToArchive(rows: Row[]): Promise<void> {
    const records = rows.map(({ record }) => record);
    if (!this.archive || !records.length) return;
    const { mergeGames } = await import('./merge.ts');
    await this.write((table) => mergeGames(table, records, false), records.length > BATCH);
    for (const { id } of records) this.memory.delete(id);
  }

  #hear = (change: Change): void => {
    if (change === 'all' || this.#readFailed) this.#dailyLogs.clear();
    else for (const log of this.#dailyLogs.values()) log.note(change);
    this.flush();
    this.#onNews('games');
  };

  #setFailures(readFailed: boolean, writeFailed: boolean): void {
    const wasFailing = this.isFailing;
    // A log that was read from memory alone lacks the stored games.
    if (this.#readFailed && !readFailed) this.#dailyLogs.clear();
    this.#readFailed = readFailed;
    this.#writeFailed = writeFailed;
    if (this.isFailing !== wasFailing) this.#onNews('status');
  }
}
