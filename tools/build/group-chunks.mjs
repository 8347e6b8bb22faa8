import { resolve } from 'node:path';

/**
 * Rollup's `manualChunks` for a list of `[name, modules]`. A chunk also takes all that its modules
 * import, unless an earlier one has. Rollup's own list would go by the alphabet, and make circles.
 */
export function groupChunks(groups) {
  const chunkOf = new Map();
  return (id, { getModuleInfo }) => {
    function add(module, name) {
      if (chunkOf.has(module)) return;
      if (!getModuleInfo(module))
        throw new Error(`The chunk "${name}" lists ${module}, which nothing imports.`);
      chunkOf.set(module, name);
      for (const imported of getModuleInfo(module).importedIds) add(imported, name);
    }
    const idOf = (path) => (path.startsWith('built:') ? path : resolve(path));
    for (const [name, paths] of groups) for (const path of paths) add(idOf(path), name);
    return chunkOf.get(id);
  };
}
