// Decides which modules travel together. Each file is compressed alone and has imports to list, so
// a few large files weigh much less than many small ones.
import { relative, sep } from 'node:path';

export const pathOf = (id) =>
  /^(\0|built:)/.test(id) ? id.replace('\0', '') : relative('.', id).replaceAll(sep, '/');

/** The starts, and all that `next` leads to from them. */
export function closure(starts, next) {
  const found = new Set(starts);
  for (const each of found) for (const other of next(each)) found.add(other);
  return found;
}

/**
 * Gives each module's `{ file, inWorker }`. `plan` names the `entry` and the `worker`, and tells by
 * `fileOf(path)` in which file a target of `import()` lies, if it is needed to start a game. Such a
 * file also takes what its targets import. Any other module goes with those that have the same users.
 */
export function groupModules(graph, plan) {
  const ids = [...graph.getModuleIds()];
  const info = (id) => graph.getModuleInfo(id);
  const idOf = (path) => ids.find((id) => pathOf(id) === path);
  const imported = (starts) => closure(starts, (id) => info(id).importedIds);
  const targets = ids.filter((id) => info(id).dynamicImporters.length).sort();
  const targetsIn = (file) => targets.filter((id) => plan.fileOf(pathOf(id)) === file);

  const files = new Map();
  const claim = (file, modules) => {
    for (const id of modules) if (!files.has(id)) files.set(id, file);
  };
  claim('entry', imported([idOf(plan.entry)]));
  claim('core', imported([idOf(plan.worker), ...targetsIn('core')]));
  const startFiles = [...new Set(targets.map((id) => plan.fileOf(pathOf(id))).filter(Boolean))];
  const needs = new Map(startFiles.map((file) => [file, imported(targetsIn(file))]));
  // No reader should have to fetch another game's or language's file for something shared.
  const isShared = (id) =>
    startFiles.filter((file) => needs.get(file).has(id)).length > 1 ||
    (needs.get(plan.defaultGame).has(id) && !plan.gameOf(pathOf(id)));
  claim('core', imported(ids.filter(isShared)));
  for (const [file, modules] of needs) {
    claim(file, targetsIn(file));
    claim(
      file,
      [...modules].filter((id) => plan.gameOf(pathOf(id)) === file),
    );
  }
  const uses = targets.map((target) => [pathOf(target), imported([target])]);
  for (const id of ids) {
    const users = uses.filter(([, modules]) => modules.has(id)).map(([path]) => path);
    claim(users.join(' + '), [id]);
  }

  const inWorker = closure([idOf(plan.worker)], (id) => [
    ...info(id).importedIds,
    ...info(id).dynamicallyImportedIds,
  ]);
  return new Map(ids.map((id) => [id, { file: files.get(id), inWorker: inWorker.has(id) }]));
}
