import { transform } from 'esbuild';
import { unnestTemplates } from './flatten-templates.mjs';

// A fixed order, so that the chunks of a file use the same short names and compress as one.
const NAME_LETTERS = 'etnsrioalchdupfmgbyvwxkSTEACjqzMLRDNOPIUBFHWGVKJQXYZ_$';

function nthName(number) {
  const rest = Math.floor(number / NAME_LETTERS.length);
  return NAME_LETTERS[number % NAME_LETTERS.length] + (rest ? nthName(rest - 1) : '');
}

async function withTerser(code) {
  const terser = await import('terser');
  const result = await terser.minify(code, {
    ecma: 2022,
    module: true,
    compress: { passes: 2, pure_getters: true },
    mangle: { nth_identifier: { get: nthName } },
    format: { comments: false, wrap_func_args: false },
  });
  return result.code;
}

async function withEsbuild(code) {
  const options = { minify: true, target: 'es2022', charset: 'utf8', legalComments: 'none' };
  return (await transform(code, options)).code;
}

/** `MINIFY=fast` builds in a fraction of the time, and makes scripts that are a little larger. */
const minifier = process.env.MINIFY === 'fast' ? withEsbuild : withTerser;

/** Takes and gives the text of a function. */
export async function minifyFunction(code) {
  const call = unnestTemplates(await minifier(`KEEP(${code})`));
  const [, minified] = /^KEEP\(([^]*)\);\s*$/.exec(call) ?? [];
  if (!minified) throw new Error(`The minifier put code outside a function: ${call.slice(0, 200)}`);
  return minified;
}
