import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const DATA = ['common', 'lexicon', 'games', 'records'];
const LOGIC = [...DATA, 'engine', 'storage', 'i18n'];
const PAGE = [...LOGIC, 'platform', 'session'];

/** Each folder of src/: the folders that it may import, and what it may see of its host. */
const LAYERS = {
  common: { imports: [] },
  lexicon: { imports: ['common'] },
  games: { imports: ['common', 'lexicon'] },
  records: { imports: ['common', 'lexicon', 'games'] },
  engine: { imports: DATA },
  server: { imports: [...DATA, 'engine'], sees: 'node' },
  cli: { imports: [...DATA, 'engine', 'i18n', 'server'], sees: 'node' },
  storage: { imports: DATA, sees: 'dom' },
  i18n: { imports: [...DATA, 'storage'] },
  platform: { imports: LOGIC, sees: 'dom' },
  session: { imports: [...LOGIC, 'platform'], sees: 'dom' },
  screens: { imports: PAGE, sees: 'dom' },
  elements: { imports: [...PAGE, 'screens'], sees: 'dom' },
  pages: { imports: [...PAGE, 'screens'], sees: 'dom' },
};
const ENTRIES = { imports: [...PAGE, 'elements'], sees: 'dom' };
/** A game's board and input lie in its folder, but belong above the store. */
const GAME_UI = { imports: [...LOGIC, 'session', 'screens'], sees: 'dom' };

const GAMES = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const without = (all, ...others) =>
  Object.keys(all).filter((name) => !others.some((other) => name in other));

const DOM_ONLY = [
  ...without(globals.browser, globals['shared-node-browser'], { self: true }),
  ...['fetch', 'localStorage', 'navigator', 'sessionStorage'],
];
const NODE_ONLY = without(globals.node, globals.browser);

function layer(name, files, { imports, sees, opensGames }) {
  const barred = without(LAYERS, { [name]: true }).filter((other) => !imports.includes(other));
  const noDom = 'This layer runs without a DOM.';
  const noNode = 'Of src/, only cli and server see Node.';
  const patterns = [
    {
      regex: `^(\\./|(\\.\\./)+)(${[...barred, 'tools', 'bench', 'test'].join('|')})/`,
      message: `Imports run one way: ${name} may import ${imports.join(', ') || 'nothing'}.`,
    },
    !opensGames && {
      regex: `(^|/)(${GAMES.join('|')})/`,
      message: "Only games/registry.ts, games/uis.ts and engine/rules.ts import a game's insides.",
    },
    sees !== 'dom' && { regex: '^(lit|@lit)($|/)', message: noDom },
    sees !== 'node' && { regex: '^node:', message: noNode },
  ].filter(Boolean);
  const barredGlobals = [
    ...(sees === 'dom' ? [] : DOM_ONLY.map((name) => ({ name, message: noDom }))),
    ...(sees === 'node' ? [] : NODE_ONLY.map((name) => ({ name, message: noNode }))),
  ];
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', { globals: barredGlobals, checkGlobalObject: true }],
      'no-console': sees === 'node' ? 'off' : 'error',
    },
  };
}

export default defineConfig(
  globalIgnores(['dist/', '.cache/']),
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      'prefer-const': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // The compiler reports these.
      '@typescript-eslint/no-unused-vars': 'off',
    },
  },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/explicit-function-return-type': 'off' } },
  Object.entries(LAYERS).map(([name, rules]) => layer(name, `src/${name}/**/*.ts`, rules)),
  layer('games', 'src/games/*/ui/**/*.ts', GAME_UI),
  layer('games', 'src/games/{registry,uis,move}.ts', { imports: ['screens'], opensGames: true }),
  layer('games', 'src/games/*/worker.ts', { imports: ['engine'] }),
  layer('engine', 'src/engine/{index,rules}.ts', { ...LAYERS.engine, opensGames: true }),
  layer('engine', 'src/engine/client/*.ts', { imports: [...DATA, 'platform'], sees: 'dom' }),
  layer('an entry', 'src/*.ts', ENTRIES),
  {
    files: ['src/{pages,elements,screens}/**/*.ts', 'src/games/*/ui/**/*.ts'],
    extends: [lit['flat/recommended'], wc['flat/recommended'], litA11y.configs.recommended],
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['demo/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['test/{unit,elements}/**/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
  // These run in Node, and send functions to a page.
  {
    files: ['{test,bench,tools}/**/*.js'],
    ignores: ['test/{unit,elements}/**'],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
);
