import type { GameRecord } from '../records/record.ts';
import type { Table } from './table.ts';
import { byId, tagStarting, type Tag } from './tags.ts';

/** Enough for today's result, without reading years of games before the start. */
const PAGE = 10;

/** The played dailies of one calendar. Each is read once, and again only when it changes. */
export class DailyLog {
  readonly games = new Map<string, GameRecord>();
  isComplete = false;
  #prefix: Tag;
  #find: Table['find'];
  #changedIds = new Set<string>();
  /** The tag of the oldest game read. */
  #after?: Tag;

  constructor(prefix: Tag, find: Table['find']) {
    this.#prefix = prefix;
    this.#find = find;
  }

  /** Takes note of the tags that a write touched. */
  note(tags: Tag[]): void {
    for (const tag of tags) {
      if (tagStarting([tag], this.#prefix)) this.#changedIds.add(tag.at(-1) as string);
    }
  }

  async readOlder(): Promise<void> {
    if (this.isComplete) return;
    const page = await this.#find(this.#prefix, PAGE, this.#after);
    for (const { record, tags } of page) {
      this.games.set(record.id, record);
      this.#after = tagStarting(tags, this.#prefix);
    }
    this.isComplete = page.length < PAGE;
  }

  /** Reads the newest games if it has none yet, and those that have changed. */
  async readNewest(): Promise<void> {
    if (!this.#after) await this.readOlder();
    for (const id of this.#changedIds) {
      const [row] = await this.#find(byId(id), 1);
      this.#changedIds.delete(id);
      if (row && tagStarting(row.tags, this.#prefix)) this.games.set(id, row.record);
      else this.games.delete(id);
    }
  }
}
