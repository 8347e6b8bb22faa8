import { transform } from 'esbuild';
import { unnestTemplates } from './flatten-templates.mjs';
import { editCode } from './syntax.mjs';

// A fixed order, so that the chunks of a file use the same short names and compress as one.
const NAME_LETTERS = 'etnsrioalchdupfmgbyvwxkSTEACjqzMLRDNOPIUBFHWGVKJQXYZ_$';

export function nthName(number) {
  const rest = Math.floor(number / NAME_LETTERS.length);
  return NAME_LETTERS[number % NAME_LETTERS.length] + (rest ? nthName(rest - 1) : '');
}

/** With one kind of declaration, more of them are joined. `tsc` has seen that no constant changes. */
function constToLet({ kind, start }, text) {
  if (kind === 'const') text.update(start, start + kind.length, 'let');
}

async function withTerser(code) {
  const terser = await import('terser');
  const result = await terser.minify(editCode(code, constToLet), {
    ecma: 2022,
    module: true,
    compress: { passes: 2, pure_getters: true, lhs_constants: false, comparisons: false },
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
