// `npm run build`, and the first step of `npm start` and `npm test`: brings dist/ up to date.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { node, ROOT, stop, TO_STDERR, TSX } from './commands.mjs';
import { install } from './install.mjs';

await install();
const { tsImport } = await import('tsx/esm/api');
const { fingerprint, whenChanged } = await tsImport('./stamp.ts', import.meta.url);

const ENTRIES = [
  'solo-game',
  'solo-loader.min',
  'solo-worker',
  'embed',
  'desk',
  'index',
  'engine',
  'cli',
];
const PAGES = ['embed.html', 'embed.css', 'desk.html', 'desk.css'];

async function run(...args) {
  if (!(await node(args, TO_STDERR))) throw new Error('The build failed.');
}

function build(name, settings, outputs, work) {
  const inputs = fingerprint(ROOT, [...settings, 'src', 'package-lock.json']);
  return whenChanged(ROOT, { name, inputs, outputs }, () => {
    console.error(`Building the ${name}`);
    return work();
  });
}

async function buildCode() {
  const scripts = [...ENTRIES.map((name) => `${name}.js`), ...PAGES, 'parts', 'modules'].map(
    (name) => `dist/${name}`,
  );
  await build('scripts', ['rollup.config.mjs', 'tools/build', 'package.json'], scripts, () =>
    run('node_modules/rollup/dist/bin/rollup', '--config', '--silent'),
  );
  await build('types', ['tsconfig.json', 'tsconfig.types.json'], ['dist/types'], () => {
    rmSync(join(ROOT, 'dist/types'), { recursive: true, force: true });
    return run('node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json');
  });
}

try {
  // Both are waited for, so that a failure leaves nothing running.
  const steps = await Promise.allSettled([run(...TSX, 'tools/dictionaries/build.ts'), buildCode()]);
  const failed = steps.find(({ status }) => status === 'rejected');
  if (failed) throw failed.reason;
  await run(...TSX, 'tools/build/static-files.ts');
  await run(...TSX, 'tools/build/wordpress-zip.ts');
} catch (error) {
  stop(error.message);
}
