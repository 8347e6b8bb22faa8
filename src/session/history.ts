import { Failure } from '../model/failure.ts';
import { isRecord } from '../model/record-shape.ts';
import type { GameRecord } from '../model/record.ts';
import { tagsOf, type Tag } from './tags.ts';

export interface Preferences {
  muted?: boolean;
  steadyClock?: boolean;
}

/** Lasting storage. Any call may fail. */
export interface Archive {
  /** What is stored under tags that start with `prefix`, in order; it may be damaged. */
  find(prefix: Tag, count?: number): Promise<unknown[]>;
  /**
   * Saves a game, unless another tab was first: then answers with what that one saved.
   * A game that is `starting` also gives way to one in progress in its slot.
   */
  save(record: GameRecord, starting: boolean): Promise<GameRecord | undefined>;
  /** Adds all of the games that are new or further along, or none. Answers with their count. */
  merge(records: GameRecord[]): Promise<number>;
  erase(): Promise<void>;
  /** Reads the preferences, or writes them. */
  preferences(update?: Preferences): Promise<Preferences | undefined>;
  close(): void;
}

/** Whether an imported copy of a game should take the place of the one that is kept. */
export const supersedes = (copy: GameRecord, kept?: GameRecord): boolean =>
  !kept || (!kept.reason && (!!copy.reason || copy.revision > kept.revision));

const ignore = (): undefined => undefined;

/** The player's games: those in the archive, and in memory those that it could not take yet. */
export class History {
  archive?: Archive;
  /** True while there is an archive and it isn't working. */
  failing = false;
  #unsaved = new Map<string, GameRecord>();

  constructor(archive?: Archive) {
    this.archive = archive;
  }

  async find(prefix: Tag, count?: number): Promise<GameRecord[]> {
    const stored = await this.#findStored(prefix, count && count + this.#unsaved.size);
    if (!this.#unsaved.size) return stored;
    const order = (record: GameRecord): Tag | undefined =>
      tagsOf(record).find((tag) => prefix.every((part, i) => tag[i] === part));
    return [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...this.#unsaved.values()]
      .map((record) => ({ record, tag: order(record) }))
      .filter(({ tag }) => tag)
      .sort((a, b) => Number(a.tag?.at(-1)) - Number(b.tag?.at(-1)))
      .slice(0, count)
      .map(({ record }) => record);
  }

  /** Never fails. Answers with another tab's version of the game if that came first. */
  async save(record: GameRecord): Promise<GameRecord | undefined> {
    this.#unsaved.set(record.id, record);
    return (await this.flush(record)).get(record.id);
  }

  /** Writes what is only in memory. Answers with the games that another tab saved first. */
  async flush(latest?: GameRecord): Promise<Map<string, GameRecord | undefined>> {
    const { archive } = this;
    const conflicts = new Map<string, GameRecord | undefined>();
    try {
      for (const [id, record] of archive ? [...this.#unsaved] : []) {
        conflicts.set(id, await archive?.save(record, record === latest && record.revision === 1));
        if (this.#unsaved.get(id) === record) this.#unsaved.delete(id);
      }
      this.failing = false;
    } catch {
      this.failing = true;
    }
    return conflicts;
  }

  async merge(records: GameRecord[]): Promise<number> {
    await this.flush();
    if (this.archive) return this.#required(this.archive.merge(records));
    return records.filter(
      (copy) => supersedes(copy, this.#unsaved.get(copy.id)) && this.#unsaved.set(copy.id, copy),
    ).length;
  }

  async erase(): Promise<void> {
    if (this.archive) await this.#required(this.archive.erase());
    this.#unsaved.clear();
  }

  async preferences(update?: Preferences): Promise<Preferences | undefined> {
    return this.archive?.preferences(update).catch(ignore);
  }

  #required<Result>(work: Promise<Result>): Promise<Result> {
    return work.catch(() => Promise.reject(new Failure('storage-failed')));
  }

  async #findStored(prefix: Tag, count?: number, asked = count): Promise<GameRecord[]> {
    const rows = await this.archive?.find(prefix, asked).catch(() => void (this.failing = true));
    const sound = rows?.filter(isRecord) ?? [];
    // Damaged and newer games are passed over, and must not crowd out the ones behind them.
    return count && asked && sound.length < count && rows?.length === asked
      ? this.#findStored(prefix, count, asked * 2)
      : sound.slice(0, count);
  }
}
