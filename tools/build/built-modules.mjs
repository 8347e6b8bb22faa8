// The modules that src/platform/built-modules.d.ts declares.
import { rollup } from 'rollup';
import { tsImport } from 'tsx/esm/api';
import { classicScript } from './classic-scripts.mjs';
import { typescript } from './plugins.mjs';

const source = (path) => tsImport(`../../src/${path}`, import.meta.url);
const { ALPHABETS } = await source('lexicon/alphabets/built-in.ts');
const { GAMES: DEFINITIONS } = await source('games/registry.ts');

export const LANGUAGES = Object.keys(ALPHABETS);
export const GAMES = Object.keys(DEFINITIONS);

/** The widget can't ask the alphabets for their names, because it would download them all. */
function lexiconsModule() {
  const files = Object.values(DEFINITIONS).flatMap(({ lexiconFile }) =>
    LANGUAGES.map((language) => lexiconFile(language)),
  );
  const urls = [...new Set(files)].map(
    (file) => `'${file}': new URL('./lexicons/${file}.lex', import.meta.url)`,
  );
  return `export const LEXICON_NAMES = ${JSON.stringify(LANGUAGES)};
    export const bundledLexiconUrls = () => ({ ${urls.join(',\n')} });`;
}

function workersModule() {
  const imports = GAMES.map((game) => `${game}: () => import('built:worker-${game}')`);
  return `const WORKERS = { ${imports} };
    export const loadWorkerScript = async (game) => (await WORKERS[game]()).default;`;
}

async function workerTextModule(game) {
  const input = `src/games/${game}/worker.ts`;
  const bundle = await rollup({ input, plugins: [typescript(), ...classicScript()] });
  const { output } = await bundle.generate({ format: 'iife' });
  await bundle.close();
  return `export default ${JSON.stringify(output[0].code.trim())};`;
}

const MODULES = new Map([
  ['built:lexicons', lexiconsModule],
  ['built:workers', workersModule],
  ...GAMES.map((game) => [`built:worker-${game}`, () => workerTextModule(game)]),
]);

/** Several bundles hold the workers, which are built once. */
const built = new Map();

export const builtModules = () => ({
  name: 'built-modules',
  resolveId: (id) => (MODULES.has(id) ? id : null),
  load(id) {
    if (MODULES.has(id) && !built.has(id)) built.set(id, MODULES.get(id)());
    return built.get(id);
  },
  // Names a worker's chunk without the prefix.
  outputOptions: (options) => ({
    ...options,
    sanitizeFileName: (name) => name.replace('built:', ''),
  }),
});
