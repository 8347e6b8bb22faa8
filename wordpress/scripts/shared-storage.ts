// The first release gave a site in a folder the same storage names as the site above it.
import { openDB, type IDBPDatabase } from 'idb';

interface Store {
  name: string;
  indexes: Pick<IDBIndex, 'name' | 'keyPath' | 'multiEntry'>[];
  keys: IDBValidKey[];
  values: { record?: { startedAt?: number } }[];
}

/** Opening a database makes it, unless that is called off. */
function openIfThere(name: string): Promise<IDBPDatabase | undefined> {
  return openDB(name, undefined, {
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => undefined);
      transaction.abort();
    },
  }).catch(() => undefined);
}

async function readStores(database: IDBPDatabase): Promise<Store[]> {
  const names = [...database.objectStoreNames];
  const transaction = database.transaction(names);
  return Promise.all(
    names.map(async (name) => {
      const store = transaction.objectStore(name);
      const indexes = [...store.indexNames].map((index) => store.index(index));
      return { name, indexes, keys: await store.getAllKeys(), values: await store.getAll() };
    }),
  );
}

/**
 * Starts a storage, if it is new, as a copy of the shared one. That one stays, since the other site
 * may still use it; and so a game begun there after `sharedUntil` is the other site's.
 */
export async function copySharedStorage(
  from: string,
  to: string,
  sharedUntil: number,
): Promise<void> {
  const own = await openIfThere(`solo-game:${to}`);
  if (own) return own.close();
  const shared = await openIfThere(`solo-game:${from}`);
  if (!shared) return;
  const stores = await readStores(shared).finally(() => shared.close());
  // All in the one transaction that makes the database, so that a copy is whole or absent.
  const copy = await openDB(`solo-game:${to}`, shared.version, {
    upgrade(database, previousVersion) {
      for (const { name, indexes, keys, values } of previousVersion ? [] : stores) {
        const store = database.createObjectStore(name);
        for (const { name, keyPath, multiEntry } of indexes) {
          store.createIndex(name, keyPath, { multiEntry });
        }
        values.forEach((value, at) => {
          if (!(Number(value?.record?.startedAt) > sharedUntil)) void store.put(value, keys[at]);
        });
      }
    },
  });
  copy.close();
}
