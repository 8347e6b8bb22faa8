import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { isRecord } from '../records/record-shape.ts';
import type { GameRecord } from '../records/record.ts';
import { supersedes, worthImporting, type Archive } from '../history/history.ts';
import { inSlot, isPlayed, tagsOf, type Tag } from '../history/tags.ts';
import { randomId } from './random-id.ts';

const VERSION = 1;
/** How long a player is kept waiting for a database that doesn't answer. */
const PATIENCE_MS = 2000;
const BULK_PATIENCE_MS = 600_000;
/** Games read at a time, so that a long list holds up neither the page nor a move. */
const PAGE = 12;

interface Row {
  record: GameRecord;
  tags: Tag[];
  /** Tells a second try at one save from another tab's save. */
  stamp?: string;
}

type Store = IDBPObjectStore<unknown, [string], string, 'readwrite'>;

// An array sorts after every string and number.
const startingWith = (prefix: Tag, after = prefix): IDBKeyRange =>
  IDBKeyRange.bound(after, [...prefix, []], after !== prefix);

/** The game stored under an id. A damaged or newer one is moved out of the way, and kept. */
async function rowFor(games: Store, id: string): Promise<Row | undefined> {
  const row: Row | undefined = await games.get(id);
  if (!row || isRecord(row.record)) return row;
  await games.put(row, `${id}:${randomId()}`);
  return undefined;
}

const put = (games: Store, record: GameRecord, stamp?: string): Promise<unknown> =>
  games.put({ record, tags: tagsOf(record), stamp }, record.id);

/**
 * History in IndexedDB. `onNews` is called when another tab or widget has written, and when the
 * database answers after it was given up on.
 */
export function openArchive(storage: string, onNews: () => void): Archive {
  const name = `solo-game:${storage}`;
  let connection: Promise<IDBPDatabase> | undefined;
  let channel: BroadcastChannel | undefined;
  let overdue = 0;
  let closed = false;

  function disconnect(): void {
    connection?.then((database) => database.close(), Boolean);
    connection = undefined;
  }

  function connect(): Promise<IDBPDatabase> {
    if (!channel && !closed) {
      channel = new BroadcastChannel(name);
      channel.onmessage = onNews;
    }
    return (connection ??= openDB(name, VERSION, {
      upgrade(database, _from, _to, transaction) {
        // A failure here also fails the opening, where it is dealt with.
        transaction.done.catch(Boolean);
        database.createObjectStore('games').createIndex('tags', 'tags', { multiEntry: true });
        database.createObjectStore('preferences');
      },
      blocking: disconnect,
    }));
  }

  /**
   * Does all of `work` or none. Tries twice, the second time on a new connection, and fails at once
   * while any earlier work hangs.
   */
  function transact<Result>(
    writing: boolean,
    work: (store: Store) => Promise<Result>,
    patience = PATIENCE_MS,
    storeName = 'games',
  ): Promise<Result> {
    async function attempt(): Promise<Result> {
      const database = await connect();
      const transaction = database.transaction(storeName, writing ? 'readwrite' : 'readonly');
      const [result] = await Promise.all([
        work(transaction.store as Store).catch((error) => {
          transaction.abort();
          throw error;
        }),
        transaction.done,
      ]);
      if (writing) channel?.postMessage(0);
      return result;
    }
    return new Promise((resolve, reject) => {
      if (overdue) return reject(new Error());
      let late = 0;
      const timer = setTimeout(() => {
        overdue += late = 1;
        reject(new Error());
      }, patience);
      attempt()
        .catch(() => (disconnect(), attempt()))
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          overdue -= late;
          if (closed) disconnect();
          else if (late && !overdue) onNews();
        });
    });
  }

  return {
    async find(prefix, count = Infinity) {
      const found: GameRecord[] = [];
      for (let after: Tag | undefined = prefix; after && found.length < count;) {
        const range = startingWith(prefix, after);
        const size = Math.min(PAGE, count - found.length);
        const rows: Row[] = await transact(false, async (games) =>
          games.index('tags').getAll(range, size),
        );
        found.push(...rows.map((row) => row.record).filter(isRecord));
        after = rows[size - 1]?.tags.find((tag) => range.includes(tag));
      }
      return found;
    },

    save(record, starting) {
      const stamp = randomId();
      return transact(true, async (games) => {
        const row = await rowFor(games, record.id);
        if (row) {
          if (row.stamp !== stamp && !supersedes(record, row.record)) return row.record;
        } else if (starting) {
          const slot = startingWith(inSlot(record, record.slot, record.challenge));
          const open: Row[] = await games.index('tags').getAll(slot);
          const theirs = open.map((other) => other.record).find(isRecord);
          if (theirs) return theirs;
        }
        await put(games, record, stamp);
        return undefined;
      });
    },

    merge: (records) =>
      transact(
        true,
        async (games) => {
          let added = 0;
          for (const record of records) {
            if (worthImporting(record, (await rowFor(games, record.id))?.record)) {
              await put(games, record);
              if (isPlayed(record)) added++;
            }
          }
          return added;
        },
        BULK_PATIENCE_MS,
      ),

    erase: () => transact(true, async (games) => games.clear(), BULK_PATIENCE_MS),

    preferences: (update) =>
      transact(
        !!update,
        async (store) => {
          if (update) await store.put(update, 'player');
          return store.get('player');
        },
        PATIENCE_MS,
        'preferences',
      ),

    close() {
      closed = true;
      disconnect();
      channel?.close();
      channel = undefined;
    },
  };
}
