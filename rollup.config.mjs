import { engineBundle } from './tools/build/engine-bundle.mjs';
import { keepLitPrivate } from './tools/build/keep-lit-private.mjs';
import { minify, resolve, typescript, wrap } from './tools/build/plugins.mjs';
import { squeezeTemplates } from './tools/build/squeeze-templates.mjs';

// Without it a page in windows-1252 would garble the Icelandic letters.
const BYTE_ORDER_MARK = '\ufeff';
const LICENCES =
  '/*! solo-game: MIT. Holds Lit (BSD-3-Clause, Google LLC) and idb (ISC, Jake Archibald). */';

const classicScript = (input, file, guard = '') => ({
  input,
  output: { file, format: 'iife', inlineDynamicImports: true },
  plugins: [
    typescript(),
    squeezeTemplates(),
    engineBundle({ once: true }),
    resolve(),
    keepLitPrivate(),
    minify(),
    wrap(BYTE_ORDER_MARK + guard),
  ],
});

export default [
  // The guard is around the whole bundle, because even loading Lit twice can break a strict page.
  classicScript(
    'src/script.ts',
    'dist/solo-game.js',
    `${LICENCES}if(!customElements.get("solo-game"))`,
  ),
  classicScript('src/engine/worker.ts', 'dist/solo-worker.js'),
  classicScript('src/embed/embed.ts', 'dist/embed.js'),
  {
    input: 'src/index.ts',
    output: { file: 'dist/index.js' },
    external: [/^(lit|@lit\/context|idb)($|\/)/],
    plugins: [typescript(), squeezeTemplates(), engineBundle({ once: false })],
  },
  {
    input: 'src/engine/index.ts',
    output: { file: 'dist/engine.js', inlineDynamicImports: true },
    plugins: [typescript()],
  },
  {
    input: 'src/cli/main.ts',
    output: { file: 'dist/cli.js', banner: '#!/usr/bin/env node', inlineDynamicImports: true },
    external: [/^node:/],
    plugins: [typescript()],
  },
];
