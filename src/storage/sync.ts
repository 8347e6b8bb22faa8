import { Failure } from '../common/failure.ts';
import type { SavedGames } from './saved-games.ts';
import type { SyncHost } from './sync-host.ts';
import { SyncRound } from './sync-round.ts';
import { UNSENT } from './tags.ts';

/** Time for a host to set the other of `storage` and `sync`. */
const SETTLE_MS = 100;
const DURING_GAME_MS = 5000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 300_000;
/** How long `runBriefly` waits for the host. */
const BRIEF_MS = 3000;

/** One storage and one account, from when they were set until either changes. */
interface Link {
  games: SavedGames;
  host: SyncHost;
  stopping: AbortController;
  /** The rounds so far, one after another. */
  rounds: Promise<void>;
  isRoundWaiting?: boolean;
  mustPull?: boolean;
  failures: number;
  isMismatched?: boolean;
}

/** Decides when to sync, and whether a storage and an account may meet at all. */
export class Sync {
  #onError: (error: unknown) => void;
  #onStatus: () => void;
  #link?: Link;
  #timer?: ReturnType<typeof setTimeout>;
  #storageOf = new WeakMap<SyncHost, SavedGames>();

  constructor(onError: (error: unknown) => void, onStatus: () => void) {
    this.#onError = onError;
    this.#onStatus = onStatus;
  }

  get isFailing(): boolean {
    return !!this.#link?.failures || !!this.#link?.isMismatched;
  }

  start(games: SavedGames, host: SyncHost): void {
    this.stop();
    if (![host.pull, host.push, host.erase].every((call) => typeof call === 'function')) {
      return this.#onError(new Failure('bad-attribute', 'sync', '{ pull, push, erase }'));
    }
    const rounds = new Promise<void>((resolve) => setTimeout(resolve, SETTLE_MS));
    this.#link = { games, host, stopping: new AbortController(), rounds, failures: 0 };
    void this.run();
  }

  stop(): void {
    const wasFailing = this.isFailing;
    this.#link?.stopping.abort();
    this.#link = undefined;
    this.#cancelTimer();
    if (wasFailing) this.#onStatus();
  }

  /** Sends what has changed, now or in a while. */
  push(now: boolean): void {
    if (!this.#link) return;
    if (now) void this.run(false);
    else this.#timer ??= setTimeout(() => this.run(false), DURING_GAME_MS);
  }

  /** Resolves after the next round, and never rejects. Without `pull`, it needs news to send. */
  run(pull = true): Promise<void> {
    const link = this.#link;
    if (!link) return Promise.resolve();
    this.#cancelTimer();
    link.mustPull ||= pull;
    if (!link.isRoundWaiting) link.rounds = link.rounds.then(() => this.#runRound(link));
    link.isRoundWaiting = true;
    return link.rounds;
  }

  /** As `run`, but a slow host is left to finish in the background. */
  runBriefly(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, BRIEF_MS);
      void this.run()
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
  }

  async #runRound(link: Link): Promise<void> {
    const { games, host, mustPull } = link;
    const { signal } = link.stopping;
    link.isRoundWaiting = false;
    link.mustPull = false;
    if (signal.aborted || link.isMismatched) return;
    const wasFailing = this.isFailing;
    const round = new SyncRound(games, host, signal, this.#onError);
    try {
      const hasWork = mustPull || (await games.inTurn(() => games.find(UNSENT, 1))).length > 0;
      if (hasWork && (await this.#pair(link, round))) await round.run();
      link.failures = 0;
    } catch (error) {
      if (signal.aborted) return;
      // Being offline is normal, and gets only the note. A host that answers wrongly is told once.
      const isWrongAnswer = error instanceof Failure && error.code === 'unexpected';
      if (isWrongAnswer && !link.failures) this.#onError(error);
      link.mustPull = true;
      const wait = Math.min(FIRST_RETRY_MS * 2 ** link.failures++, LONGEST_RETRY_MS);
      this.#cancelTimer();
      this.#timer = setTimeout(() => this.run(), wait * (0.75 + Math.random() / 2));
    }
    if (this.isFailing !== wasFailing) this.#onStatus();
  }

  /**
   * When a reader signs in, `storage` and `sync` may change one after the other. So a storage that
   * has had another account on this page, or the reverse, must be shown to be the same reader's.
   */
  async #pair(link: Link, round: SyncRound): Promise<boolean> {
    const { games, host } = link;
    const isHostsOwn = (this.#storageOf.get(host) ?? games) === games;
    const isTrusted =
      isHostsOwn && ((games.host ?? host) === host || (await round.isStorageBlank()));
    if (!isTrusted && !(await round.sharesAGame())) {
      link.isMismatched = true;
      this.#onError(new Failure('sync-mismatch'));
      return false;
    }
    link.stopping.signal.throwIfAborted();
    games.host = host;
    this.#storageOf.set(host, games);
    return true;
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
