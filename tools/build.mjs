// `npm run build`, and the first step of `npm start` and `npm test`: brings dist/ up to date.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, ROOT, stop, TO_STDERR, TSX } from './commands.mjs';
import { install } from './install.mjs';

await install();
const { tsImport } = await import('tsx/esm/api');
const { fingerprint } = await tsImport('./dictionaries/stamp.ts', import.meta.url);

const BUNDLES = ['solo-game', 'solo-loader.min', 'solo-worker', 'embed', 'index', 'engine', 'cli'];

/** Does some work, unless its inputs and outputs are as they were when it last succeeded. */
async function whenChanged(name, inputs, outputs, work) {
  const stampPath = join(ROOT, '.cache', `${name}.stamp`);
  const before = fingerprint(ROOT, [...inputs, 'src', 'package-lock.json']);
  const stamp = () => `${before} ${fingerprint(ROOT, outputs)}\n`;
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp()) return true;
  console.error(`Building the ${name}`);
  if (!(await work())) return false;
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  writeFileSync(stampPath, stamp());
  return true;
}

const scripts = () =>
  whenChanged(
    'scripts',
    ['rollup.config.mjs', 'tools/build'],
    [...BUNDLES.map((name) => `dist/${name}.js`), 'dist/parts', 'dist/modules'],
    () => node(['node_modules/rollup/dist/bin/rollup', '--config', '--silent'], TO_STDERR),
  );

const types = () =>
  whenChanged('types', ['tsconfig.json', 'tsconfig.types.json'], ['dist/types'], () => {
    rmSync(join(ROOT, 'dist/types'), { recursive: true, force: true });
    return node(['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], TO_STDERR);
  });

// The dictionaries keep stamps of their own.
const dictionaries = node([...TSX, 'tools/dictionaries/build.ts'], TO_STDERR);
const code = (await scripts()) && (await types());
const built =
  (await dictionaries) && code && (await node([...TSX, 'tools/build/static-files.ts'], TO_STDERR));
if (!built) stop('The build failed.');
