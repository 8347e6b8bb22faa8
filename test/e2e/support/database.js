// The widget's database, seen and broken from outside the widget.

export const UNSAVED = 'History isn’t being saved.';

/** The version, the stores' layout and every entry of an existing database, as plain JSON. */
export const dumpDatabase = (page, name = 'solo-game:default') =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    if (!(await indexedDB.databases()).some((each) => each.name === name)) return undefined;
    const database = await result(indexedDB.open(name));
    const stores = {};
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames]
        .map((each) => store.index(each))
        .map(({ name, keyPath, multiEntry }) => ({ name, keyPath, multiEntry }));
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      stores[storeName] = { indexes, entries: keys.map((key, i) => [key, values[i]]) };
    }
    database.close();
    return { name, version: database.version, stores };
  }, name);

/** Makes the database of a dump, or puts the dump's entries in the one that there is. */
export const restoreDatabase = (page, dump) =>
  page.evaluate(
    ({ name, version, stores }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(name, version);
        opening.onerror = () => reject(opening.error);
        opening.onupgradeneeded = ({ oldVersion }) => {
          for (const [storeName, { indexes }] of oldVersion ? [] : Object.entries(stores)) {
            const store = opening.result.createObjectStore(storeName);
            for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
          }
        };
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(Object.keys(stores), 'readwrite');
          for (const [storeName, { entries }] of Object.entries(stores)) {
            for (const [key, value] of entries) transaction.objectStore(storeName).put(value, key);
          }
          transaction.oncomplete = resolve;
          transaction.onabort = () => reject(new Error(transaction.error.name));
          opening.result.close();
        };
      }),
    dump,
  );

/** Every stored record, in progress or not. */
export async function storedRecords(page, name) {
  const entries = (await dumpDatabase(page, name))?.stores.games.entries ?? [];
  return entries.map(([, row]) => row.record);
}

/**
 * Runs in a page before its scripts. `dropConnections()` closes what the page has opened, and
 * `abortWrite(n)` makes the `n`th write from now abort its transaction and lose its connection.
 */
export function installBreakers() {
  const connections = new Set();
  const { open } = IDBFactory.prototype;
  const { put } = IDBObjectStore.prototype;
  let writesLeft = 0;
  IDBFactory.prototype.open = function (...values) {
    const request = open.apply(this, values);
    request.addEventListener('success', () => connections.add(request.result));
    return request;
  };
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    if (--writesLeft === 0) {
      this.transaction.abort();
      this.transaction.db.close();
    }
    return request;
  };
  window.abortWrite = (nth = 1) => void (writesLeft = nth);
  window.dropConnections = () => {
    const count = connections.size;
    for (const connection of connections) connection.close();
    connections.clear();
    return count;
  };
}

export const withBreakers = (page) => page.addInitScript(installBreakers);
