import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { isRecord } from '../model/record-shape.ts';
import type { GameRecord } from '../model/record.ts';
import { supersedes, type Archive, type Preferences } from '../session/history.ts';
import { inSlot, tagsOf, type Tag } from '../session/tags.ts';
import { randomId } from './random-id.ts';

const VERSION = 1;
/** How long a player is kept waiting for a database that doesn't answer. */
const PATIENCE_MS = 2000;

interface Row {
  record: GameRecord;
  tags: Tag[];
  /** The connection that wrote it, so that a retry isn't taken for another tab. */
  writer?: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: Row; indexes: { tags: Tag } };
  preferences: { key: string; value: Preferences };
}

type Database = IDBPDatabase<Schema>;

// An array sorts after every string and number.
const startingWith = (prefix: Tag): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

const rowOf = (record: GameRecord, writer?: string): Row => ({
  record,
  tags: tagsOf(record),
  writer,
});

/** History in IndexedDB. `onForeignSave` is called when another tab or widget has written. */
export function openArchive(storage: string, onForeignSave: () => void): Archive {
  const name = `solo-game:${storage}`;
  const writer = randomId();
  let connection: Promise<Database> | undefined;
  let channel: BroadcastChannel | undefined;
  let overdue = 0;
  let closed = false;

  function disconnect(): void {
    connection?.then((database) => database.close(), Boolean);
    connection = undefined;
  }

  function connect(): Promise<Database> {
    if (!channel && !closed) {
      channel = new BroadcastChannel(name);
      channel.onmessage = onForeignSave;
    }
    return (connection ??= openDB<Schema>(name, VERSION, {
      upgrade(database) {
        database.createObjectStore('games').createIndex('tags', 'tags', { multiEntry: true });
        database.createObjectStore('preferences');
      },
      blocking: disconnect,
    }));
  }

  /** Tries twice, the second time on a new connection, and fails at once while any work hangs. */
  function run<Result>(
    work: (database: Database) => Promise<Result>,
    bulk?: boolean,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (overdue) return reject(new Error('overdue'));
      let late = 0;
      const timer = setTimeout(
        () => {
          overdue += late = 1;
          reject(new Error('overdue'));
        },
        bulk ? PATIENCE_MS * 60 : PATIENCE_MS,
      );
      const attempt = async (): Promise<Result> => work(await connect());
      attempt()
        .catch(() => (disconnect(), attempt()))
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          overdue -= late;
          if (closed) disconnect();
        });
    });
  }

  type Games = ReturnType<typeof gamesIn>;
  const gamesIn = (database: Database) => database.transaction('games', 'readwrite').store;

  function write<Result>(work: (games: Games) => Promise<Result>, bulk?: boolean): Promise<Result> {
    return run(async (database) => {
      const games = gamesIn(database);
      const [result] = await Promise.all([
        work(games).catch((error) => {
          games.transaction.abort();
          throw error;
        }),
        games.transaction.done,
      ]);
      channel?.postMessage(0);
      return result;
    }, bulk);
  }

  return {
    find: (prefix, count) =>
      run(
        async (database) => {
          const rows = await database.getAllFromIndex('games', 'tags', startingWith(prefix), count);
          return rows.map((row) => row.record);
        },
        !count && prefix.length < 2,
      ),

    save: (record, starting) =>
      write(async (games) => {
        const row = await games.get(record.id);
        const stored = row?.record;
        if (isRecord(stored)) {
          const overtaken = stored.reason || stored.revision >= record.revision;
          if (overtaken && row?.writer !== writer) return stored;
        } else if (starting) {
          const open = await games.index('tags').getAll(startingWith(inSlot(record, record.slot)));
          const theirs = open.find((other) => other.writer !== writer && isRecord(other.record));
          if (theirs) return theirs.record;
        }
        await games.put(rowOf(record, writer), record.id);
        return undefined;
      }),

    merge: (records) =>
      write(async (games) => {
        let added = 0;
        for (const record of records) {
          const kept = (await games.get(record.id))?.record;
          if (supersedes(record, kept)) {
            await games.put(rowOf(record), record.id);
            added++;
          }
        }
        return added;
      }, true),

    erase: () => write((games) => games.clear(), true),

    preferences: (update) =>
      run(async (database) => {
        if (update) await database.put('preferences', update, 'player');
        return database.get('preferences', 'player');
      }),

    close() {
      closed = true;
      disconnect();
      channel?.close();
      channel = undefined;
    },
  };
}
