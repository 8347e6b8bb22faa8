import type { Row, Table } from './table.ts';
import { tagStarting, type Tag } from './tags.ts';

interface Entry {
  tag: Tag;
  row: Row;
}

/** IndexedDB's order: part by part, numbers before texts, and a prefix before what it starts. */
function compareTags(a: Tag, b: Tag): number {
  const at = a.findIndex((part, i) => part !== b[i]);
  if (at < 0 || at === b.length) return a.length - b.length;
  const isAfter = typeof a[at] === typeof b[at] ? a[at] > b[at] : typeof a[at] === 'string';
  return isAfter ? 1 : -1;
}

/** The place of the first entry that comes after `tag`. */
function placeAfter(entries: Entry[], tag: Tag): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compareTags(entries[middle].tag, tag) > 0) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The games and values that no database has taken. */
export class MemoryTable implements Table {
  readonly rows = new Map<string, Row>();
  readonly values = new Map<string, unknown>();
  /** The games that are deleted here, and may still be in the database. */
  readonly deleted = new Set<string>();
  /** The tags in order, in one list for each first part. */
  #index = new Map<Tag[0], Entry[]>();

  get isEmpty(): boolean {
    return !this.rows.size && !this.values.size && !this.deleted.size;
  }

  get = async (id: string): Promise<Row | undefined> => this.rows.get(id);

  find = async (prefix: Tag, count = Infinity, after = prefix): Promise<Row[]> => {
    const entries = this.#entries(prefix);
    const found: Row[] = [];
    for (let at = placeAfter(entries, after); at < entries.length && found.length < count; at++) {
      if (!tagStarting([entries[at].tag], prefix)) break;
      found.push(entries[at].row);
    }
    return found;
  };

  everything = async (): Promise<unknown[]> => [...this.rows.values()].map(({ record }) => record);

  put = (row: Row): void => {
    this.forget(row.record.id);
    this.rows.set(row.record.id, row);
    for (const tag of row.tags) {
      const entries = this.#entries(tag);
      entries.splice(placeAfter(entries, tag), 0, { tag, row });
    }
  };

  delete = (id: string): void => {
    this.forget(id);
    this.deleted.add(id);
  };

  clear = (): void => {
    this.rows.clear();
    this.deleted.clear();
    this.#index.clear();
  };

  getValue = async <Value>(key: string): Promise<Value | undefined> =>
    this.values.get(key) as Value | undefined;

  setValue = (key: string, value: unknown): void => void this.values.set(key, value);

  /** Lets go of a game, as when the database has taken it. A copy deleted before it stays so. */
  forget(id: string): void {
    for (const tag of this.rows.get(id)?.tags ?? []) {
      const entries = this.#entries(tag);
      entries.splice(placeAfter(entries, tag) - 1, 1);
    }
    this.rows.delete(id);
  }

  /** A table that reads this one laid over `stored`, and writes to this one alone. */
  over(stored: Pick<Table, 'get' | 'find' | 'everything' | 'getValue'>): Table {
    const hides = (id: string): boolean => this.rows.has(id) || this.deleted.has(id);
    return {
      ...this,
      get: (id) => (hides(id) ? this.get(id) : stored.get(id)),
      getValue: (key) => (this.values.has(key) ? this.getValue(key) : stored.getValue(key)),
      everything: async () => [
        ...(await stored.everything()).filter((each) => !hides((each as Row['record'])?.id)),
        ...(await this.everything()),
      ],
      find: async (prefix, count = Infinity, after) => {
        for (let asked = count; ; asked *= 2) {
          const rows = await stored.find(prefix, asked, after);
          const shown = rows.filter(({ record }) => !hides(record.id));
          if (shown.length < count && rows.length === asked) continue;
          const own = await this.find(prefix, count, after);
          const tagOf = ({ tags }: Row): Tag => tagStarting(tags, prefix) as Tag;
          return [...shown, ...own].sort((a, b) => compareTags(tagOf(a), tagOf(b))).slice(0, count);
        }
      },
    };
  }

  #entries([first]: Tag): Entry[] {
    const entries = this.#index.get(first) ?? [];
    this.#index.set(first, entries);
    return entries;
  }
}
