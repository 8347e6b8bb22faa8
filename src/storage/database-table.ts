import type { Row, Table } from './table.ts';
import type { Tag } from './tags.ts';
import { isRecord } from '../records/record-shape.ts';
import { randomId } from '../common/random-id.ts';

export const STORES = ['games', 'preferences'];
/** Games read at a time, so that a long list doesn't freeze the page. */
const PAGE = 25;

export function createStores(database: IDBDatabase): void {
  const [games] = STORES.map((name) => database.createObjectStore(name));
  games.createIndex('tags', 'tags', { multiEntry: true });
}

export const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** A transaction as a table. `onAnswer` is called each time that the database answers. */
export function tableOf(transaction: IDBTransaction, onAnswer: () => void): Table {
  const [games, values] = STORES.map((name) => transaction.objectStore(name));
  /** Rows that are damaged, or from a later release. */
  const unreadable = new Map<string, unknown>();
  const read = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    resultOf(request).finally(onAnswer);

  return {
    async get(id) {
      const row: Row | undefined = await read(games.get(id));
      if (!row || isRecord(row.record)) return row;
      unreadable.set(id, row);
      return undefined;
    },

    async find(prefix, count = Infinity, after = prefix) {
      const found: Row[] = [];
      let last: Tag | undefined = after;
      while (last && found.length < count) {
        // An array sorts after every string and number.
        const range = IDBKeyRange.bound(last, [...prefix, []], true);
        const size = Math.min(PAGE, count - found.length);
        const rows: Row[] = await read(games.index('tags').getAll(range, size));
        found.push(...rows.filter(({ record }) => isRecord(record)));
        last = rows[size - 1]?.tags.find((tag) => range.includes(tag));
      }
      return found;
    },

    put(row) {
      const { id } = row.record;
      if (unreadable.has(id)) games.put(unreadable.get(id), `${id}:${randomId()}`);
      unreadable.delete(id);
      games.put(row, id);
    },

    delete: (id) => (id === undefined ? games.clear() : games.delete(id)),
    getValue: (key) => read(values.get(key)),
    setValue: (key, value) => (value === undefined ? values.delete(key) : values.put(value, key)),
  };
}
