import type { GameRecord } from '../records/record.ts';
import type { Archive } from './archive.ts';
import type { Dailies } from './dailies.ts';
import type { DailyLog } from './daily-log.ts';
import type { Preferences } from './preferences.ts';
import { SavedGames, type News } from './saved-games.ts';
import type { Finder } from './standing.ts';
import type { SyncHost } from './sync-host.ts';
import type { Sync } from './sync.ts';
import type { DailyKind, Tag } from './tags.ts';

export type { Preferences };

export interface HistoryParts {
  open(storage: string): Archive;
  now(): number;
  /** Hears of the faults that no call can reject with. */
  onError(error: unknown): void;
}

/** A widget's saved games, under whichever `storage` it has. Each call takes its turn at once. */
export class History implements Finder {
  /** The storage in use. A session keeps to the one that it began with. */
  games: SavedGames;
  /** Resolves when the stored preferences have been read, or could not be. */
  preferencesRead: Promise<unknown> = Promise.resolve();
  readonly now: () => number;
  #parts: HistoryParts;
  #listeners = new Set<(news: News) => void>();
  /** Every storage named so far, since one may hold games that it has yet to save. */
  #storages = new Map<string, SavedGames>();
  #name?: string;
  #isOpen = false;
  #logsBeingRead = new WeakSet<DailyLog>();
  #host?: SyncHost;
  #sync?: Sync;
  #syncIsMissing = false;
  #hostChanges = 0;

  constructor(parts: HistoryParts) {
    this.#parts = parts;
    this.now = parts.now;
    this.games = this.#newStorage();
  }

  get status(): { unsaved: boolean; unsynced: boolean } {
    const unsynced = !!this.#host && (this.#sync?.isFailing ?? this.#syncIsMissing);
    return { unsaved: this.games.isFailing, unsynced };
  }

  get preferences(): Preferences {
    return this.games.preferences.values;
  }

  subscribe(listener: (news: News) => void): void {
    this.#listeners.add(listener);
  }

  /** Keeps games under a name, or in memory. True if another reader's games took over. */
  use(name: string | undefined): boolean {
    if (this.#isOpen && name === this.#name) return false;
    this.#isOpen = true;
    this.#name = name;
    const previous = this.games;
    if (name) this.games = this.#storageNamed(name);
    const { games } = this;
    const handedOver = previous.inTurn(async () => {
      previous.close();
      return games === previous ? [] : previous.takeUnowned();
    });
    void games.inTurn(async () => {
      for (const row of await handedOver) games.memory.put(row);
      games.attach(name ? this.#parts.open(name) : undefined);
    });
    this.preferencesRead = this.#reconcilePreferences();
    this.#followHost();
    return games !== previous;
  }

  setSync(host: SyncHost | undefined): void {
    if (host === this.#host) return;
    this.#host = host;
    this.#followHost();
  }

  /** Resolves when all that was asked before is done. `use` opens it again. */
  close(): Promise<void> {
    const { games } = this;
    this.#isOpen = false;
    this.#followHost();
    return games.inTurn(async () => games.close());
  }

  /** For when the page is hidden, or is back in view or online and may have missed news. */
  catchUp(): void {
    this.games.archive?.forget();
    this.games.flush();
    this.#tell('games');
    if (this.#sync) void this.#sync.run();
    else this.#followHost();
  }

  /** Rejects with `storage-failed`. A whole list is worth waiting for. */
  find(prefix: Tag, count?: number): Promise<GameRecord[]> {
    const { games } = this;
    return games.inTurn(() => games.find(prefix, count, { patient: !count }));
  }

  /** Answers once the latest are read. Listeners hear when the older ones are too. */
  dailies(kind: DailyKind): Promise<Dailies> {
    const { games } = this;
    return games.inTurn(async () => {
      const log = games.dailyLog(kind);
      const summary = await log.summarise();
      if (!log.isComplete && !this.#logsBeingRead.has(log)) void this.#readOlder(kind, log, games);
      return summary;
    });
  }

  /** `undefined` deletes a preference. */
  prefer(changes: Preferences): void {
    this.games.preferences.update(changes);
    void this.#reconcilePreferences();
  }

  async export(): Promise<string> {
    const { games } = this;
    const [records, { writeHistory }] = await Promise.all([
      games.inTurn(() => games.findAll()),
      import('./transfer.ts'),
    ]);
    return writeHistory(records);
  }

  /** Merges every game of an exported file, or none. Answers with the number that were new. */
  import(file: string | (() => Promise<string>)): Promise<number> {
    const { games } = this;
    return games.inTurn(async () => {
      const { readHistory } = await import('./transfer.ts');
      const added = await games.merge(
        readHistory(typeof file === 'function' ? await file() : file),
      );
      this.#sync?.push(true);
      return added;
    });
  }

  async erase(): Promise<void> {
    const { games } = this;
    const atHost = !!this.#host;
    await games.inTurn(() => games.erase(atHost));
    await this.#sync?.runBriefly();
  }

  #newStorage(): SavedGames {
    const games: SavedGames = new SavedGames(this.now, (news, saved) => {
      if (games !== this.games) return;
      // Whoever saved a game shows it, and needs no news of it.
      if (!saved) this.#tell(news);
      if (saved || news === 'games') this.#sync?.push(!!saved?.reason);
    });
    return games;
  }

  #storageNamed(name: string): SavedGames {
    const { games } = this;
    // The first name is consent to keep what is in memory, unless that is another account's.
    const isConsent = !this.#storages.size && (!games.hasSyncedMemory || games.host === this.#host);
    const named = this.#storages.get(name) ?? (isConsent ? games : this.#newStorage());
    this.#storages.set(name, named);
    return named;
  }

  async #reconcilePreferences(): Promise<void> {
    const { games } = this;
    const before = JSON.stringify(this.preferences);
    // Preferences that can't be saved still hold on this page, and are tried again with the next.
    await Promise.allSettled([
      games.inTurn(async () => games.archive && games.preferences.reconcile(games.archive)),
    ]);
    if (JSON.stringify(this.preferences) !== before) this.#tell('status');
  }

  async #readOlder(kind: DailyKind, log: DailyLog, games: SavedGames): Promise<void> {
    this.#logsBeingRead.add(log);
    try {
      while (this.#isOpen && !log.isComplete && games.dailyLog(kind) === log) {
        await games.inTurn(() => log.readOlder());
      }
      if (log.isComplete) this.#tell('games');
    } catch {
      // The status shows it, and the next look at the dailies reads on.
      this.#tell('status');
    }
    this.#logsBeingRead.delete(log);
  }

  /** Stops any sync at once, and starts anew when `storage` and `sync` have both been set. */
  #followHost(): void {
    this.#sync?.stop();
    const change = ++this.#hostChanges;
    queueMicrotask(async () => {
      const host = this.#host;
      if (!host || !this.#isOpen) return;
      const isTaken = [...this.#storages.values()].some((games) => games.host === host);
      if (!isTaken) this.games.host ??= host;
      try {
        const { Sync } = await import('./sync.ts');
        this.#sync ??= new Sync(this.#parts.onError, () => this.#tell('status'));
        if (change === this.#hostChanges) this.#sync.start(this.games, host);
      } catch {
        this.#syncIsMissing = true;
        this.#tell('status');
      }
    });
  }

  #tell(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
