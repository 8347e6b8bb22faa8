/** Undefined where the browser blocks storage. */
function findLocalStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * A map in `localStorage`, or in memory if there is none. Each entry has a key of its own there, so
 * two tabs never overwrite each other's entries.
 */
export function storedMap(name) {
  const storage = findLocalStorage() ?? {};
  const prefix = `solo-demo-${name}:`;
  const keys = () => Object.keys(storage).filter((key) => key.startsWith(prefix));
  return {
    get: (id) => JSON.parse(storage[prefix + id] ?? 'null'),
    set: (id, value) => (storage[prefix + id] = JSON.stringify(value)),
    values: () => keys().map((key) => JSON.parse(storage[key])),
    clear: () => keys().forEach((key) => delete storage[key]),
  };
}
