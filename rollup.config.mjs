import { rmSync } from 'node:fs';
import { builtinModules } from 'node:module';
import commonjs from '@rollup/plugin-commonjs';
import { builtModules } from './tools/build/built-modules.mjs';
import { BYTE_ORDER_MARK, classicScripts } from './tools/build/classic-scripts.mjs';
import { flattenLitTemplates } from './tools/build/flatten-templates.mjs';
import { closure } from './tools/build/group-modules.mjs';
import { keepLitPrivate } from './tools/build/keep-lit-private.mjs';
import { minifyFunction } from './tools/build/minify.mjs';
import { resolve, typescript } from './tools/build/plugins.mjs';
import { squeezeTemplates } from './tools/build/squeeze-templates.mjs';

const PLAN = {
  entry: 'src/script.ts',
  worker: 'src/engine/worker.ts',
  /**
   * The targets of `import()` that come together, as one file for each game and language: what the
   * start screen needs, and then what a running game and its result need. Any other comes alone.
   */
  waves: {
    start: [
      'src/engine/service.ts',
      'src/session/game-parts.ts',
      'src/screens/screen-stack.ts',
      'src/i18n/messages/main/{language}.ts',
      'src/engine/rules.ts',
      'src/games/{game}/ui/cover.ts',
      'src/games/{game}/messages/{language}.ts',
    ],
    play: [
      'src/screens/play/index.ts',
      'src/i18n/messages/play/{language}.ts',
      'src/games/{game}/ui/index.ts',
    ],
  },
  /** No word of these files is shortened, because a host's code reads or gives such names. */
  publicFiles: [
    'custom-elements.json',
    // The desk, which is built apart, calls the worker by these names.
    'src/engine/calls.ts',
    'src/storage/sync-host.ts',
    'src/records/record.ts',
    'src/session/events.ts',
  ],
};

/** solo-loader.min.js with parts/, solo-game.js and solo-worker.js. */
export const widgetScripts = (dir, onFiles) => ({
  output: { dir },
  plugins: [
    builtModules(dir),
    typescript(),
    squeezeTemplates(),
    flattenLitTemplates(),
    resolve(),
    keepLitPrivate(),
    classicScripts(PLAN, onFiles),
  ],
});

/** The script of one of our own pages: the iframe page or the desk. */
const pageScript = (page) => ({
  input: `src/pages/${page}/${page}.ts`,
  output: { file: `dist/${page}.js`, format: 'iife', inlineDynamicImports: true },
  plugins: [
    builtModules('dist'),
    typescript(),
    flattenLitTemplates(),
    resolve(),
    {
      name: 'minify',
      renderChunk: async (code) =>
        `${BYTE_ORDER_MARK}(${await minifyFunction(`()=>{${code}}`)})();`,
    },
  ],
});

/** Keeps index.ts alone in dist/index.js, from where its dictionaries' URLs are reckoned. */
function elementsChunk(id, { getModuleIds, getModuleInfo }) {
  const entry = [...getModuleIds()].find((each) => getModuleInfo(each).isEntry);
  const imported = closure([entry], (each) => getModuleInfo(each).importedIds);
  return imported.has(id) && id !== entry && id !== 'built:lexicons' ? 'elements' : undefined;
}

const forBundlers = {
  input: 'src/index.ts',
  output: { dir: 'dist', chunkFileNames: 'modules/[name].js', manualChunks: elementsChunk },
  external: [/^(lit|@lit\/context)($|\/)/],
  plugins: [
    builtModules('dist'),
    typescript(),
    squeezeTemplates(),
    resolve(),
    { name: 'clean', renderStart: () => rmSync('dist/modules', { recursive: true, force: true }) },
  ],
};

const engine = {
  input: 'src/engine/index.ts',
  output: { file: 'dist/engine.js', inlineDynamicImports: true },
  plugins: [typescript()],
};

const command = {
  input: 'src/cli/main.ts',
  output: { file: 'dist/cli.js', banner: '#!/usr/bin/env node', inlineDynamicImports: true },
  external: [/^node:/, ...builtinModules],
  plugins: [typescript(), resolve(), commonjs()],
};

// In this order, because the desk and the entry for bundlers hold the text of solo-worker.js.
export default [
  widgetScripts('dist'),
  ...['embed', 'desk'].map(pageScript),
  forBundlers,
  engine,
  command,
];
