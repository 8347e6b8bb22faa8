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
  // What the default game needs from outside its folder, the others must get without that game.
  const defaultGame = [...imported(targetsIn(plan.defaultGame))];
  claim('core', imported(defaultGame.filter((id) => !plan.gameOf(pathOf(id)))));
  for (const target of targets) {
    const file = plan.fileOf(pathOf(target));
    const isAtHome = (id) => plan.gameOf(pathOf(id)) === plan.gameOf(pathOf(target));
    if (file) claim(file, [...imported([target])].filter(isAtHome));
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
