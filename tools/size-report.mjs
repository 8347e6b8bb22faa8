// `npm run sizes`: the bytes of each of the loader's files. Name files, or `all`, to see their modules.
import { brotliCompressSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { rollup } from 'rollup';
import { widgetScripts } from '../rollup.config.mjs';
import { pathOf } from './build/group-modules.mjs';

const wanted = process.argv.slice(2);
const print = (bytes, name) => console.log(`${`${Math.round(bytes)}`.padStart(7)}  ${name}`);

/** Shares out a file's bytes among its modules, by their minified lengths. */
function printModules(chunks, bytes) {
  const modules = [...chunks]
    .flatMap((chunk) => Object.entries(chunk.modules))
    .map(([id, { code }]) => [pathOf(id), transformSync(code ?? '', { minify: true }).code.length])
    .filter(([, length]) => length)
    .sort((a, b) => b[1] - a[1]);
  const total = modules.reduce((sum, [, length]) => sum + length, 0);
  for (const [path, length] of modules) print((bytes * length) / total, `    ${path}`);
}

function report(files) {
  const sizes = new Map();
  for (const { name, chunks, text } of files) {
    sizes.set(name, brotliCompressSync(text).length);
    print(sizes.get(name), name);
    if (wanted.includes(name) || wanted.includes('all')) printModules(chunks, sizes.get(name));
  }
  const starts = [...sizes].filter(([name]) => name.startsWith('pack start solo'));
  const largest = Math.max(...starts.map(([, bytes]) => bytes));
  print(sizes.get('entry') + largest, 'entry + the largest start of Sóló, with brotli');
}

const { output, ...input } = widgetScripts('dist', report);
const bundle = await rollup({ ...input, logLevel: 'silent' });
await bundle.generate(output);
