import { Failure } from '../errors/failure.ts';
import type { GameRecord } from '../records/record.ts';
import { isPlayed, ofDeal, rankOf, tagsOf, type Tag } from './tags.ts';

export interface Preferences {
  muted?: boolean;
  steadyClock?: boolean;
}

/** Lasting storage. Any call may fail. */
export interface Archive {
  /** The readable games with a tag that starts with `prefix`, in the order of those tags. */
  find(prefix: Tag, count?: number): Promise<GameRecord[]>;
  /**
   * Saves a game, unless another tab was first: then answers with what that one saved.
   * A game that is `starting` also gives way to one in progress in its slot.
   */
  save(record: GameRecord, starting: boolean): Promise<GameRecord | undefined>;
  /** Adds all of the games that are new or further along, or none. Counts the played ones. */
  merge(records: GameRecord[]): Promise<number>;
  erase(): Promise<void>;
  /** Reads the preferences, or writes them. */
  preferences(update?: Preferences): Promise<Preferences | undefined>;
  close(): void;
}

/** Whether a copy of a game is further along than the one that is kept. */
export const supersedes = (copy: GameRecord, kept?: GameRecord): boolean =>
  !kept || copy.revision > kept.revision;

/** Two devices may each have played on from an export, and a finished game must stay finished. */
export const worthImporting = (copy: GameRecord, kept?: GameRecord): boolean =>
  supersedes(copy, kept) && (!kept || !isPlayed(kept) || isPlayed(copy));

const ignore = (): undefined => undefined;

const storageFailed = (): never => {
  throw new Failure('storage-failed');
};

/** The player's games: those in the archive, and in memory those that it could not take yet. */
export class History {
  archive?: Archive;
  /** True while there is an archive and it isn't working. */
  failing = false;
  /** Goes up when old games come or go, so that what was read before can be known as stale. */
  generation = 0;
  #unsaved = new Map<string, GameRecord>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(archive?: Archive) {
    this.archive = archive;
  }

  /**
   * Runs a task when the earlier ones are done. The queue is here so that a session which replaces
   * another waits for that one's last move.
   */
  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(ignore);
    return result;
  }

  /** Saves the games so far in an archive. A game becomes practice if its deal was seen earlier. */
  attach(archive: Archive): Promise<unknown> {
    this.archive = archive;
    return this.inTurn(async () => {
      for (const record of [...this.#unsaved.values()]) {
        const tries = record.rated ? await this.find(ofDeal(record.deal.id)) : [];
        if (tries.some(({ startedAt }) => startedAt < record.startedAt)) {
          this.#unsaved.set(record.id, { ...record, rated: false, revision: record.revision + 1 });
        }
      }
      return this.flush();
    });
  }

  /** Never fails: without the archive, it answers from memory. */
  async find(prefix: Tag, count = Infinity): Promise<GameRecord[]> {
    // Taken first, because a flush may move these into the archive while it is being read.
    const unsaved = new Map(this.#unsaved);
    const stored = await this.archive
      ?.find(prefix, count + unsaved.size)
      .catch(() => void (this.failing = true));
    if (!unsaved.size) return stored ?? [];
    return [...(stored ?? []).filter(({ id }) => !unsaved.has(id)), ...unsaved.values()]
      .flatMap((record) => {
        const tag = tagsOf(record).find((each) => prefix.every((part, i) => each[i] === part));
        return tag ? { record, rank: rankOf(tag) } : [];
      })
      .sort((a, b) => a.rank - b.rank)
      .slice(0, count)
      .map(({ record }) => record);
  }

  /** Never fails. Answers with another tab's version of the game if that came first. */
  save(record: GameRecord): Promise<GameRecord | undefined> {
    this.#unsaved.set(record.id, record);
    return this.flush(record);
  }

  /** Writes what is only in memory. Answers with what `latest` had to give way to. */
  async flush(latest?: GameRecord): Promise<GameRecord | undefined> {
    let conflict: GameRecord | undefined;
    this.failing &&= !!this.archive && !!this.#unsaved.size;
    for (const record of [...this.#unsaved.values()]) {
      if (!this.archive) break;
      try {
        const theirs = await this.archive.save(record, record === latest && record.revision === 1);
        if (record === latest) conflict = theirs;
        if (this.#unsaved.get(record.id) === record) this.#unsaved.delete(record.id);
        this.failing = false;
      } catch {
        this.failing = true;
        break;
      }
    }
    return conflict;
  }

  /** Answers with the number of played games that were new. */
  async merge(records: GameRecord[]): Promise<number> {
    await this.inTurn(() => this.flush());
    const added =
      (await this.archive?.merge(records).catch(storageFailed)) ??
      records
        .filter(
          (copy) =>
            worthImporting(copy, this.#unsaved.get(copy.id)) && this.#unsaved.set(copy.id, copy),
        )
        .filter(isPlayed).length;
    this.generation++;
    return added;
  }

  erase(): Promise<void> {
    return this.inTurn(async () => {
      await this.archive?.erase().catch(storageFailed);
      this.#unsaved.clear();
      this.generation++;
    });
  }

  async preferences(update?: Preferences): Promise<Preferences | undefined> {
    return this.archive?.preferences(update).catch(ignore);
  }
}
