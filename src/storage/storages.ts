import { Failure } from '../common/failure.ts';
import { Queue, waitAtMost } from '../common/queue.ts';
import { openDatabase } from './database.ts';
import { SavedPreferences } from './preferences.ts';
import { GameRepository } from './repository.ts';
import type { SyncHost } from './sync/host.ts';
import type { Sync } from './sync/sync.ts';
import { SYNC_KEY } from './table.ts';

/** One reader's games, and whose they are as far as this page has seen. */
export interface ReaderStorage {
  repository: GameRepository;
  preferences: SavedPreferences;
  /** Reads, exports, imports and erasures. A change of `storage` waits for those before it. */
  transfers: Queue;
  name?: string;
  host?: SyncHost;
}

export interface StorageStatus {
  /** Games are not reaching the device's storage, or the host's. */
  unsaved: boolean;
  unsynced: boolean;
  /** Games are kept beyond this page, on the device or by the host. */
  isRemembered: boolean;
  hasAccount: boolean;
  /** Two devices have played one game in different ways. */
  hasParted: boolean;
}

export interface StoragesContext {
  now(): number;
  /** Hears of the faults that no call can reject with. */
  onError(error: unknown): void;
  onStatus(): void;
}

const isSyncHost = (host: SyncHost): boolean =>
  [host.pull, host.push, host.erase].every((call) => typeof call === 'function');

/** Follows a widget's `storage` and `sync`, so that no reader ever gets another's games. */
export class Storages {
  current: ReaderStorage;
  #context: StoragesContext;
  /** Every storage so far, since one may hold games that it has yet to save. */
  #all: ReaderStorage[] = [];
  #chosen?: { name?: string; host?: SyncHost; stop: AbortController };
  #sync?: Sync;
  #syncLoad?: Promise<Sync | undefined>;

  constructor(context: StoragesContext) {
    this.#context = context;
    this.current = this.#add();
  }

  get status(): StorageStatus {
    const { name, host } = this.#chosen ?? {};
    const unsaved = this.current.repository.isFailing;
    const unsynced = !!host && (this.#sync?.isFailing ?? !this.#syncLoad);
    const isRemembered = (!!name && !unsaved) || !!host;
    return {
      unsaved,
      unsynced,
      isRemembered,
      hasAccount: !!host,
      hasParted: !!this.#sync?.hasParted,
    };
  }

  /** With no name, games are kept in memory. True if another reader's games took over. */
  choose(name: string | undefined, host: SyncHost | undefined): boolean {
    const before = this.#chosen;
    if (before && name === before.name && host === before.host) return false;
    const previous = this.current;
    before?.stop.abort();
    const stop = new AbortController();
    this.#chosen = { name, host, stop };
    this.current = this.#storageFor(name, host);
    const { repository, preferences, transfers } = this.current;
    if (this.current !== previous) previous.transfers.nowOrNext(() => previous.repository.close());
    if (!before || name !== before.name || this.current !== previous) {
      transfers.nowOrNext(() => repository.use(name ? openDatabase(name) : undefined));
    }
    repository.subscribe((change) => {
      // A saved game is no news of the database, and the preferences may be next in its queue.
      if (typeof change === 'object') return;
      if (preferences.hasUnsaved && repository.isStored) void preferences.reconcile();
    }, stop.signal);
    void preferences.reconcile().then(this.#context.onStatus);
    this.#startSync();
    return this.current !== previous;
  }

  /** Brings along the games that were begun with no storage and no account. */
  async adoptHomeless(): Promise<void> {
    const { repository } = this.current;
    for (const other of this.#all) {
      if (other.repository === repository || other.host) continue;
      await other.transfers.add(() => other.repository.handOver(repository));
    }
  }

  /** Lets go of the database and the host, once the work that is under way has `finished`. */
  async close(finished?: Promise<unknown>): Promise<void> {
    const { repository, transfers } = this.current;
    const [sync, chosen] = [this.#sync, this.#chosen];
    this.#chosen = this.#sync = this.#syncLoad = undefined;
    transfers.nowOrNext(() => repository.close());
    await finished;
    sync?.sendNow();
    chosen?.stop.abort();
  }

  /** For when the page is back in view or online, and may have missed news. */
  refresh(): void {
    this.current.repository.refresh();
    if (this.#syncLoad) void this.#sync?.pull();
    else this.#startSync();
  }

  /** For when the page is hidden or left, and may get no further. */
  sendNow(): void {
    this.#sync?.sendNow();
  }

  /** Resolves when the account's news is in, or after `waitMs`. */
  async pull(waitMs: number): Promise<void> {
    const pulling = this.#syncLoad?.then((sync) => sync?.pull());
    if (pulling) await waitAtMost(waitMs, pulling);
  }

  /** Runs a read, export, import or erasure after those before it, and after `earlier` work. */
  transfer<Result>(
    earlier: Promise<unknown>,
    work: (storage: ReaderStorage) => Promise<Result>,
  ): Promise<Result> {
    const storage = this.current;
    return storage.transfers.add(() => earlier.then(() => work(storage)));
  }

  /** Erases the storage and account that are set at this call. With an account, it needs the host. */
  erase(earlier: Promise<unknown>): Promise<void> {
    const host = this.#chosen?.host;
    if (!this.#syncLoad) this.#startSync();
    const syncLoad = this.#syncLoad;
    return this.transfer(earlier, async ({ repository }) => {
      if (!host) return repository.erase({ [SYNC_KEY]: undefined });
      const sync = await syncLoad;
      if (!sync) throw new Failure('erase-failed');
      return sync.erase();
    });
  }

  #add(name?: string): ReaderStorage {
    const repository = new GameRepository();
    const storage = {
      repository,
      preferences: new SavedPreferences(repository),
      transfers: new Queue(),
      name,
    };
    this.#all.push(storage);
    return storage;
  }

  #storageFor(name: string | undefined, host: SyncHost | undefined): ReaderStorage {
    const { current } = this;
    const isSameReader = !current.host || current.host === host;
    const known = this.#all.find((each) =>
      name ? each.name === name : host && each.host === host,
    );
    if (known) return known;
    if (!name) return isSameReader ? current : this.#add();
    // A page that starts under `none` and then names a storage has been given consent to keep it all.
    const isConsent = isSameReader && !this.#all.some((each) => each.name);
    return isConsent ? Object.assign(current, { name }) : this.#add(name);
  }

  #startSync(): void {
    const { current } = this;
    const { onError, onStatus } = this.#context;
    const { host, stop } = this.#chosen ?? {};
    this.#sync = this.#syncLoad = undefined;
    if (!host || !stop) return;
    if (!isSyncHost(host)) {
      this.#syncLoad = Promise.resolve(undefined);
      return onError(new Failure('bad-attribute', 'sync', '{ pull, push, erase }'));
    }
    const isFree = !this.#all.some((each) => each.host === host);
    if (isFree) current.host ??= host;
    const doubt = isFree ? 'if-blank' : 'if-shared';
    const { signal } = stop;
    this.#syncLoad = import('./sync/sync.ts').then(
      ({ Sync }) => {
        if (signal.aborted || this.#chosen?.stop !== stop) return undefined;
        const { repository } = current;
        const pairing = current.host === host ? 'known' : doubt;
        const onPaired = (): void => void (current.host = host);
        this.#sync = new Sync({ ...this.#context, repository, host, signal, pairing, onPaired });
        return this.#sync;
      },
      () => {
        // The status says that nothing is synced, and the next `refresh` tries again.
        if (!signal.aborted) this.#syncLoad = undefined;
        onStatus();
        return undefined;
      },
    );
  }
}
