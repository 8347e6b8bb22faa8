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

const gameOf = (id) => /^src\/games\/(?!registry\/)([^/]+)\//.exec(pathOf(id))?.[1];

/** The targets of `import()` that the plan's waves name, each with its wave, game, language and file. */
export function findWaveTargets(graph, plan) {
  const ids = [...graph.getModuleIds()]
    .filter((id) => graph.getModuleInfo(id).dynamicImporters.length)
    .sort();
  return Object.entries(plan.waves).flatMap(([wave, paths]) =>
    paths.flatMap((path) => {
      const pattern = new RegExp(`^${path.replace(/\{(game|language)\}/g, '(?<$1>[^/]+)')}$`);
      const found = ids.filter((id) => pattern.test(pathOf(id)));
      if (!found.length)
        throw new Error(`The wave "${wave}" names ${path}, which no import() does.`);
      return found.map((id) => {
        const { game, language } = pattern.exec(pathOf(id)).groups ?? {};
        return { id, wave, game, language, file: [wave, game, language].filter(Boolean).join(' ') };
      });
    }),
  );
}

/**
 * Gives each module's `{ file, inWorker }`. The entry and then each wave take what they import. Any
 * other module goes with those that the same targets of `import()` need.
 */
export function groupModules(graph, plan) {
  const ids = [...graph.getModuleIds()];
  const info = (id) => graph.getModuleInfo(id);
  const idOf = (path) => ids.find((id) => pathOf(id) === path);
  const imported = (starts) => closure(starts, (id) => info(id).importedIds);
  const files = new Map();
  const claim = (file, modules) => {
    for (const id of modules) if (!files.has(id)) files.set(id, file);
  };

  claim('entry', imported([idOf(plan.entry)]));
  const [firstWave] = Object.keys(plan.waves);
  claim(firstWave, imported([idOf(plan.worker)]));
  const waveTargets = findWaveTargets(graph, plan);
  for (const wave of Object.keys(plan.waves)) {
    const members = waveTargets.filter((target) => target.wave === wave);
    const needs = members.map((target) => ({ ...target, modules: imported([target.id]) }));
    // No reader should have to fetch another game's or language's file for something shared.
    const isShared = (id) => {
      const users = new Set(needs.filter(({ modules }) => modules.has(id)).map(({ file }) => file));
      return users.has(wave) || (users.size > 1 && !gameOf(id));
    };
    claim(wave, imported(ids.filter(isShared)));
    for (const { id, file, game, modules } of needs) {
      claim(file, [id, ...[...modules].filter((each) => game && gameOf(each) === game)]);
      claim(`${file}, common code`, modules);
    }
  }
  const targets = ids.filter((id) => info(id).dynamicImporters.length).sort();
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
