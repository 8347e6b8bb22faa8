import { Failure } from '../../common/failure.ts';
import { plainCopy, toJson } from '../../common/json.ts';
import { Queue } from '../../common/queue.ts';
import type { GameRecord } from '../../records/record.ts';
import type { GameRepository } from '../repository.ts';
import { SYNC_KEY } from '../table.ts';
import { byId, EVERY_GAME, UNSENT } from '../tags.ts';
import { sizeOf } from '../transfer.ts';
import type { SyncHost, SyncState } from './host.ts';
import { RECORD_BYTES, SyncRound, type RoundContext } from './round.ts';

/** Time for a host to set the other of `storage` and `sync`. */
const SETTLE_MS = 100;
/** A move that no round has sent by now goes without the pull that should come first. */
const OVERDUE_MS = 700;
/** Browsers let 64 kB in all outlive the page. */
const KEEPALIVE_BYTES = 48_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 300_000;
/** A call that takes longer counts as failed. */
const HOST_TIMEOUT_MS = 20_000;

export interface SyncContext {
  repository: GameRepository;
  host: SyncHost;
  /** Aborted when the storage or the account changes. */
  signal: AbortSignal;
  /**
   * Whether the two are one reader's. Signing in may change them one after the other, so where this
   * page has seen either with another partner, it takes a game in common, or else a blank storage.
   */
  pairing: 'known' | 'if-blank' | 'if-shared';
  now(): number;
  onPaired(): void;
  onError(error: unknown): void;
  onStatus(): void;
}

/** Decides when one storage and one account exchange games. */
export class Sync {
  /** Two devices have played one game in different ways. */
  hasParted = false;
  #context: SyncContext;
  #host: RoundContext['host'];
  #pairing: SyncContext['pairing'] | 'mismatch';
  #rounds = new Queue();
  #isRoundWaiting = false;
  #mustPull = false;
  #failedRounds = 0;
  #isOffline = false;
  #pushFailures = new Map<string, number>();
  #awaitingPull: (() => void)[] = [];
  /** What was just saved here and has not been handed to the host yet. */
  #recent = new Map<string, GameRecord>();
  #hurriedPushes = new Set<Promise<unknown>>();
  #isErasing = false;
  #timers: Partial<Record<'retry' | 'overdue', ReturnType<typeof setTimeout>>> = {};

  constructor(context: SyncContext) {
    const { repository, host, signal } = context;
    this.#context = context;
    this.#pairing = context.pairing;
    this.#host = {
      pull: (cursor) => this.#call(() => host.pull(cursor)),
      erase: () => this.#call(() => host.erase()),
      push: (records) => {
        for (const { id, revision } of records) {
          if (revision >= (this.#recent.get(id)?.revision ?? 0)) this.#recent.delete(id);
        }
        const keepalive = sizeOf(toJson(records)) < KEEPALIVE_BYTES;
        // A copy, so that the host can't change a game.
        return this.#call(() => host.push(plainCopy(records), { keepalive }));
      },
    };
    signal.addEventListener('abort', () => {
      Object.values(this.#timers).forEach(clearTimeout);
      this.#endWaits();
    });
    repository.subscribe((change) => {
      if (typeof change === 'object') this.#noteSaved(change);
      if (change !== 'status') this.#run(false);
    }, signal);
    void this.#rounds.add(() => new Promise((resolve) => setTimeout(resolve, SETTLE_MS)));
    this.#run(true);
  }

  get isFailing(): boolean {
    return this.#failedRounds > 0 || this.#pairing === 'mismatch';
  }

  /** Resolves when the host's news is in, or can't be had. It never rejects. */
  pull(): Promise<void> {
    this.#run(true);
    if (this.#isOffline || this.#context.signal.aborted) return Promise.resolve();
    return new Promise((resolve) => this.#awaitingPull.push(resolve));
  }

  /** Hands over the latest moves at once. They stay in the outbox until a round has seen them. */
  sendNow(): void {
    const records = [...this.#recent.values()].filter(
      (record) => sizeOf(toJson(record)) <= RECORD_BYTES,
    );
    if (this.#pairing !== 'known' || this.#isErasing) return;
    for (const record of records) {
      const push = Promise.allSettled([this.#host.push([record])]);
      this.#hurriedPushes.add(push);
      void push.then(() => this.#hurriedPushes.delete(push));
    }
  }

  /** Erases the account and then the storage. Where the host fails, nothing is erased. */
  erase(): Promise<void> {
    const { repository } = this.#context;
    const eraseBoth = async (): Promise<void> => {
      this.#isErasing = true;
      try {
        if (!(await this.#pair())) throw new Failure('sync-mismatch');
        // A push that arrived after the erasure would bring its game back.
        await Promise.all(this.#hurriedPushes);
        await this.#host.erase();
        this.#recent.clear();
      } catch (error) {
        throw error instanceof Failure ? error : new Failure('erase-failed');
      } finally {
        this.#isErasing = false;
      }
      const before = await repository.update((table) => table.getValue<SyncState>(SYNC_KEY));
      const state: SyncState = { epoch: Math.random(), isListed: true, cursor: before?.cursor };
      await repository.erase({ [SYNC_KEY]: state });
    };
    return this.#rounds.add(() => repository.runAlone(eraseBoth)).finally(() => this.#run(true));
  }

  #noteSaved(record: GameRecord): void {
    if (!record.moves.length) this.hasParted = false;
    // A clock that runs out is not the reader's doing, so it waits for the pull that may outdate it.
    if (record.elapsedMs === record.limitMs && !this.#recent.has(record.id)) return;
    this.#recent.set(record.id, record);
    this.#timers.overdue ??= setTimeout(() => {
      this.#timers.overdue = undefined;
      if (!this.#isOffline) this.sendNow();
      // Later, an erasure may have overtaken them.
      this.#recent.clear();
    }, OVERDUE_MS);
  }

  /** Without `pull`, a round is made only if there is something to send. */
  #run(pull: boolean): void {
    this.#mustPull ||= pull;
    if (this.#isRoundWaiting) return;
    this.#isRoundWaiting = true;
    void this.#rounds.add(async () => {
      const mustPull = this.#mustPull;
      this.#isRoundWaiting = this.#mustPull = false;
      const wasFailing = this.isFailing;
      if (!this.#context.signal.aborted) await this.#runRound(mustPull);
      if (!this.#mustPull) this.#endWaits();
      if (this.isFailing !== wasFailing) this.#context.onStatus();
    });
  }

  async #runRound(mustPull: boolean): Promise<void> {
    const { repository, signal, onError } = this.#context;
    let isComplete = false;
    try {
      const hasWork =
        mustPull || (await repository.update((table) => table.find(UNSENT, 1))).length;
      if (!hasWork || !(await this.#pair())) return;
      const round = new SyncRound({
        ...this.#context,
        host: this.#host,
        failures: this.#pushFailures,
        onPulled: (hasParted) => this.#notePull(hasParted),
      });
      // Otherwise one tab's push could reach the host after another's erasure.
      await repository.runAlone(async () => {
        isComplete = await round.run();
      });
    } catch (error) {
      // Being offline is normal, and gets only the note. A host that answers wrongly is told once.
      const isWrongAnswer = error instanceof Failure && error.code === 'unexpected';
      if (isWrongAnswer && !this.#isOffline) onError(error);
      this.#isOffline = true;
    }
    clearTimeout(this.#timers.retry);
    this.#failedRounds = isComplete ? 0 : this.#failedRounds + 1;
    if (isComplete || signal.aborted) return;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** (this.#failedRounds - 1), LONGEST_RETRY_MS);
    this.#timers.retry = setTimeout(() => this.#run(true), wait * (0.75 + Math.random() / 2));
  }

  #notePull(hasParted: boolean): void {
    this.#isOffline = false;
    this.#endWaits();
    if (!hasParted) return;
    this.hasParted = true;
    this.#context.onStatus();
  }

  #endWaits(): void {
    for (const resume of this.#awaitingPull.splice(0)) resume();
  }

  async #pair(): Promise<boolean> {
    if (this.#pairing === 'known' || this.#pairing === 'mismatch') return this.#pairing === 'known';
    const { repository, signal, onPaired, onError } = this.#context;
    const isBlank = (): Promise<boolean> =>
      repository.update(
        async (table) => !(await table.getValue(SYNC_KEY)) && !(await table.find(EVERY_GAME, 1))[0],
      );
    const sharesAGame = async (): Promise<boolean> => {
      const { records } = await this.#host.pull(null);
      const ids = records.map((record) => `${(record as GameRecord)?.id}`);
      return (await Promise.all(ids.map((id) => repository.find(byId(id), 1)))).flat().length > 0;
    };
    const isPaired = (this.#pairing === 'if-blank' && (await isBlank())) || (await sharesAGame());
    signal.throwIfAborted();
    this.#pairing = isPaired ? 'known' : 'mismatch';
    if (isPaired) onPaired();
    else onError(new Failure('sync-mismatch'));
    return isPaired;
  }

  async #call<Result>(call: () => Promise<Result>): Promise<Result> {
    const { signal } = this.#context;
    signal.throwIfAborted();
    let giveUp = (): void => undefined;
    const silence = new Promise<never>((_, reject) => {
      giveUp = () => reject(new Error('The host did not answer.'));
    });
    const timer = setTimeout(giveUp, HOST_TIMEOUT_MS);
    signal.addEventListener('abort', giveUp);
    try {
      return await Promise.race([call(), silence]);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
    }
  }
}
