import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import commonjs from '@rollup/plugin-commonjs';
import { builtModules, GAMES, LANGUAGES } from './tools/build/built-modules.mjs';
import { amdWidget, classicScript } from './tools/build/classic-scripts.mjs';
import { groupChunks } from './tools/build/group-chunks.mjs';
import {
  copyFiles,
  minifyTemplates,
  privateLitGlobals,
  removeOldChunks,
  resolve,
  typescript,
} from './tools/build/plugins.mjs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const packagesIn = (list) => Object.keys(list).map((name) => new RegExp(`^${name}($|/)`));

/** What the games' boards share, which would otherwise go to the first game's chunk. */
const board = (...names) => names.map((name) => `src/screens/board/${name}.ts`);

/**
 * Modules that are needed at the same moment share a file, so that a daily takes few requests. A
 * module that several groups import goes to the first. Rollup splits off the rest by itself. A start
 * takes five files: six that stalled would hold every HTTP/1.1 connection, and leave none for Retry.
 */
const WIDGET_CHUNKS = [
  ['loader', ['src/script.ts']],
  // All that `<solo-card>` shares with a game.
  ['storage', ['storages', 'dailies', 'lexicon-names'].map((name) => `src/storage/${name}.ts`)],
  [
    'start',
    ['src/session/loaded-game.ts', 'src/screens/screen-stack.ts', ...board('grid', 'grid-styles')],
  ],
  ...GAMES.map((game) => [
    `worker-${game}`,
    [`built:worker-${game}`, `src/games/${game}/ui/cover.ts`],
  ]),
  ['play', ['src/screens/play/index.ts', ...board('drag', 'keys', 'guide', 'status')]],
  ...LANGUAGES.map((language) => [
    language,
    ['main', 'play'].map((folder) => `src/i18n/messages/${folder}/${language}.ts`),
  ]),
  ...GAMES.map((game) => [game, [`src/games/${game}/ui/index.ts`]]),
  // For pages that forbid workers.
  ['engine', ['src/engine/service.ts', 'src/engine/rules.ts']],
];

const forPages = () => [builtModules(), minifyTemplates(), typescript(), resolve()];

/** One of our own pages, with its script in one file. */
const page = (name) => ({
  input: `src/pages/${name}/${name}.ts`,
  output: { file: `dist/${name}.js`, format: 'iife', inlineDynamicImports: true },
  plugins: [
    ...forPages(),
    privateLitGlobals(),
    ...classicScript(),
    copyFiles(`src/pages/${name}`, [`${name}.html`, `${name}.css`]),
  ],
});

const BUNDLES = {
  // solo-loader.min.js with parts/, and solo-game.js.
  widget: {
    input: 'src/script.ts',
    preserveEntrySignatures: false,
    output: {
      dir: 'dist',
      format: 'amd',
      entryFileNames: 'solo-loader.min.js',
      chunkFileNames: 'parts/[name]-[hash:6].js',
      hashCharacters: 'base36',
      manualChunks: groupChunks(WIDGET_CHUNKS),
      minifyInternalExports: true,
      generatedCode: { preset: 'es2015', symbols: false },
      freeze: false,
    },
    plugins: [...forPages(), privateLitGlobals(), ...amdWidget(), removeOldChunks('parts')],
  },
  // The file for `worker-url`, with every game.
  worker: {
    input: 'src/engine/worker.ts',
    output: { file: 'dist/solo-worker.js', format: 'iife' },
    plugins: [typescript(), ...classicScript()],
  },
  embed: page('embed'),
  desk: page('desk'),
  // For a site's own bundler. The dictionaries' addresses are relative to index.js.
  index: {
    input: 'src/index.ts',
    output: {
      dir: 'dist',
      chunkFileNames: 'modules/[name].js',
      // The other chunks import from this one, so that index.js exports only its public names.
      manualChunks: { elements: ['src/elements/register.ts'] },
    },
    external: packagesIn(dependencies),
    plugins: [...forPages(), removeOldChunks('modules')],
  },
  engine: {
    input: 'src/engine/index.ts',
    output: { file: 'dist/engine.js' },
    plugins: [typescript()],
  },
  // The score server is a chunk, because a site that only embeds doesn't install its packages.
  cli: {
    input: 'src/cli/main.ts',
    preserveEntrySignatures: false,
    output: {
      dir: 'dist',
      entryFileNames: 'cli.js',
      chunkFileNames: 'modules/cli/[name].js',
      banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
    },
    external: [/^node:/, ...builtinModules, /^(hono|@hono|kysely|pg|@electric-sql)($|\/)/],
    plugins: [
      typescript(),
      resolve({ browser: false }),
      commonjs(),
      removeOldChunks('modules/cli'),
    ],
  },
};

/** `npm run draft` names some of the bundles in `BUNDLES`. */
export default (process.env.BUNDLES?.split(' ') ?? Object.keys(BUNDLES)).map((name) => {
  if (name in BUNDLES) return BUNDLES[name];
  throw new Error(`There is no bundle "${name}". Name some of: ${Object.keys(BUNDLES).join(' ')}`);
});
