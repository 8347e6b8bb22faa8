import type { GameRecord } from '../records/record.ts';
import { tagsOf, tagStarting, UNSENT, type Tag } from './tags.ts';

export interface Row {
  record: GameRecord;
  tags: Tag[];
  /** Tells a second try at one save from another tab's save. */
  stamp?: string;
}

/** The readable games of one storage, and its few other values, during one transaction. */
export interface Table {
  get(id: string): Promise<Row | undefined>;
  /** The games with a tag that starts with `prefix`, in the order of those tags. */
  find(prefix: Tag, count?: number, after?: Tag): Promise<Row[]>;
  put(row: Row, replaced?: Row): void;
  /** Deletes one game, or all. */
  delete(id?: string): void;
  getValue<Value>(key: string): Promise<Value | undefined>;
  /** `undefined` deletes the value. */
  setValue(key: string, value: unknown): void;
}

/** The value that says how far sync has come. Without it, no game is marked as unsent. */
export const SYNC_KEY = 'sync';

export const rowOf = (record: GameRecord, unsent?: boolean): Row => ({
  record,
  tags: unsent ? [...tagsOf(record), [...UNSENT, 0, record.id]] : tagsOf(record),
});

export const isUnsent = ({ tags }: Row): boolean => !!tagStarting(tags, UNSENT);

/** Compares two tags that start alike, as IndexedDB does. */
function compareTags(a: Tag, b: Tag): number {
  const at = a.findIndex((part, i) => part !== b[i]);
  return a[at] > b[at] ? 1 : -1;
}

/** What `Table.find` would answer if it held these rows. */
export function select(rows: Iterable<Row>, prefix: Tag, count?: number, after?: Tag): Row[] {
  const found: [Tag, Row][] = [];
  for (const row of rows) {
    const tag = tagStarting(row.tags, prefix);
    if (tag && (!after || compareTags(tag, after) > 0)) found.push([tag, row]);
  }
  return found
    .sort(([a], [b]) => compareTags(a, b))
    .slice(0, count)
    .map(([, row]) => row);
}

export class MemoryTable implements Table {
  readonly rows = new Map<string, Row>();
  readonly values = new Map<string, unknown>();
  /** Each deal's games. An import asks for them once for every game that it brings. */
  #tries = new Map<unknown, Set<string>>();

  async get(id: string): Promise<Row | undefined> {
    return this.rows.get(id);
  }

  async find(prefix: Tag, count?: number, after?: Tag): Promise<Row[]> {
    const [kind, deal] = prefix;
    const rows =
      kind === 'deal' && deal
        ? [...(this.#tries.get(deal) ?? [])].flatMap((id) => this.rows.get(id) ?? [])
        : this.rows.values();
    return select(rows, prefix, count, after);
  }

  put(row: Row): void {
    const { id, deal } = row.record;
    this.rows.set(id, row);
    this.#tries.set(deal.id, new Set(this.#tries.get(deal.id)).add(id));
  }

  delete(id?: string): void {
    if (id === undefined) this.rows.clear();
    else this.rows.delete(id);
    if (!this.rows.size) this.#tries.clear();
  }

  async getValue<Value>(key: string): Promise<Value | undefined> {
    return this.values.get(key) as Value | undefined;
  }

  setValue(key: string, value: unknown): void {
    this.values.set(key, value);
  }
}
