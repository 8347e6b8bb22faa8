import type { GameRecord } from '../records/record.ts';
import { summariseDailies, type Dailies } from './dailies.ts';
import type { Finder } from './standing.ts';
import { byId, tagsOf, tagStarting, type Tag } from './tags.ts';

/** Enough for today's result, without reading years of games before the start. */
const PAGE = 10;

/** The played dailies of one calendar. Each is read once, and again only when it changes. */
export class DailyLog {
  isComplete = false;
  #finder: Finder;
  #prefix: Tag;
  #games = new Map<string, GameRecord>();
  #changedIds = new Set<string>();
  /** The tag of the oldest game read. */
  #after?: Tag;

  constructor(finder: Finder, prefix: Tag) {
    this.#finder = finder;
    this.#prefix = prefix;
  }

  /** Takes note of the tags that a write touched. */
  note(tags: Tag[]): void {
    for (const tag of tags) {
      if (tagStarting([tag], this.#prefix)) this.#changedIds.add(tag.at(-1) as string);
    }
  }

  async readOlder(): Promise<void> {
    if (this.isComplete) return;
    const page = await this.#finder.find(this.#prefix, PAGE, { after: this.#after });
    for (const game of page) {
      this.#games.set(game.id, game);
      this.#after = tagStarting(tagsOf(game), this.#prefix);
    }
    this.isComplete = page.length < PAGE;
  }

  /** Covers the newest games, and the older ones that have been read. */
  async summarise(): Promise<Dailies> {
    if (!this.#after) await this.readOlder();
    for (const id of this.#changedIds) {
      const [game] = await this.#finder.find(byId(id), 1);
      this.#changedIds.delete(id);
      if (game?.reason) this.#games.set(id, game);
    }
    return summariseDailies([...this.#games.values()]);
  }
}
