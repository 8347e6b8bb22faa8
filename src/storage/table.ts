import type { GameRecord } from '../records/record.ts';
import { tagsOf, tagStarting, UNSENT, type Tag } from './tags.ts';

/** A game as it is stored, with what only this device knows of it. */
export interface Row {
  record: GameRecord;
  tags: Tag[];
  /** Tells a repeat of one save from another tab's save. */
  stamp?: string;
  /** When its moves last changed, by this device's clock. */
  changedAt?: number;
  /** Set if those moves came from the sync host. */
  isPulled?: boolean;
}

/** One storage's games, and its few other values, during one transaction. */
export interface Table {
  get(id: string): Promise<Row | undefined>;
  /** The games with a tag that starts with `prefix`, in the order of those tags. */
  find(prefix: Tag, count?: number, after?: Tag): Promise<Row[]>;
  /** Every record, also the damaged and newer ones that `get` and `find` pass over. */
  everything(): Promise<unknown[]>;
  put(row: Row, replaced?: Row): void;
  delete(id: string): void;
  /** Deletes every game. */
  clear(): void;
  getValue<Value>(key: string): Promise<Value | undefined>;
  setValue(key: string, value: unknown): void;
}

/** The value that says how far sync has come. Without it, no game is marked as unsent. */
export const SYNC_KEY = 'sync';

/** The ids of the games in progress that an erasure of the account took, and a tab may still show. */
export const ERASED_KEY = 'erased';

export const isUnsent = ({ tags }: Row): boolean => !!tagStarting(tags, UNSENT);

/** The row with the tags that its record calls for. */
export function tagged(row: Omit<Row, 'tags'>, unsent: boolean): Row {
  const tags = tagsOf(row.record);
  return { ...row, tags: unsent ? [...tags, [...UNSENT, 0, row.record.id]] : tags };
}

/** Stores a change that the sync host, if there is one, has yet to get. */
export async function putChanged(table: Table, row: Omit<Row, 'tags'>, kept?: Row): Promise<Row> {
  const changed = tagged(row, !!(await table.getValue(SYNC_KEY)));
  table.put(changed, kept);
  return changed;
}
