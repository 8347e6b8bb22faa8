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

/** The file of a target of `import()` that a start needs: `core`, `solo`, `en` or `solo en`. */
function startFileOf(id, plan) {
  const start = plan.startOf(pathOf(id));
  return start && ([start.game, start.language].join(' ').trim() || 'core');
}

/** The targets of `import()` that start each game in each language, by names such as `solo en`. */
export function listStarts(ids, plan) {
  const targets = ids
    .map((id) => ({ id, ...plan.startOf(pathOf(id)) }))
    .filter(({ id }) => startFileOf(id, plan));
  const all = (key) => new Set(targets.map((target) => target[key]).filter(Boolean));
  const starts = new Map();
  for (const game of all('game')) {
    for (const language of all('language')) {
      const needed = targets.filter(
        (target) => (target.game ?? game) === game && (target.language ?? language) === language,
      );
      starts.set(
        `${game} ${language}`,
        needed.map(({ id }) => id),
      );
    }
  }
  return starts;
}

/**
 * Gives each module's `{ file, inWorker }`. The entry, the core, each game and each language take
 * what they import. Any other module goes with those that the same targets of `import()` need.
 */
export function groupModules(graph, plan) {
  const ids = [...graph.getModuleIds()];
  const info = (id) => graph.getModuleInfo(id);
  const idOf = (path) => ids.find((id) => pathOf(id) === path);
  const imported = (starts) => closure(starts, (id) => info(id).importedIds);
  const targets = ids.filter((id) => info(id).dynamicImporters.length).sort();
  const targetsIn = (file) => targets.filter((id) => startFileOf(id, plan) === file);

  const files = new Map();
  const claim = (file, modules) => {
    for (const id of modules) if (!files.has(id)) files.set(id, file);
  };
  claim('entry', imported([idOf(plan.entry)]));
  claim('core', imported([idOf(plan.worker), ...targetsIn('core')]));
  const startFiles = [...new Set(targets.map((id) => startFileOf(id, plan)).filter(Boolean))];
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
