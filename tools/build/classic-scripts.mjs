// What a script tag loads is a classic script, because a module from another origin needs CORS.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { transform } from 'esbuild';
import { minify } from './plugins.mjs';

/** Without it, a page in windows-1252 would garble the Icelandic letters. */
const BYTE_ORDER_MARK = '\ufeff';
const LICENCES = '/*! solo-game: MIT. Holds Lit (BSD-3-Clause, Google LLC) and idb (ISC). */';

/** Page optimizers such as WP Rocket lose the spaces in nested template literals. */
async function withoutTemplateLiterals(code) {
  return (await transform(code, { supported: { 'template-literal': false }, charset: 'utf8' }))
    .code;
}

/** For a bundle that is one file. */
export const classicScript = () => [
  {
    name: 'classic-script',
    renderChunk: async (code) => `(() => { ${await withoutTemplateLiterals(code)} })();`,
  },
  minify(),
  { name: 'byte-order-mark', renderChunk: (code) => BYTE_ORDER_MARK + code },
];

/** A chunk leaves a function on its script element. src/platform/amd.ts calls it with `define`. */
const CHUNK_START = 'document.currentScript.soloChunk=';

/**
 * The entry's script, which may hold other chunks too. It runs before the AMD loader exists, since
 * that is one of its modules, and so hands its `require` on through `bundle`.
 */
function entryScript(entry, chunks, build) {
  const table = chunks.map((chunk) => `"${basename(chunk.fileName, '.js')}":${functionOf(chunk)}`);
  const bundle = `{build:"${build}",chunks:{${table}},exports:{}}`;
  const define = '(_,factory)=>factory((...all)=>bundle.require(...all),bundle.exports)';
  // The guard is around everything, because even loading Lit twice can break a strict page.
  return (
    `${BYTE_ORDER_MARK}${LICENCES}(document.currentScript??{}).soloBuild="${build}";` +
    `customElements.get("solo-game")||(bundle=>(${functionOf(entry)})(${define}))(${bundle});`
  );
}

const functionOf = ({ code }) => code.slice(code.indexOf('=') + 1).replace(/;\s*$/, '');

/** Turns AMD chunks into the loader with its parts, and into solo-game.js, which holds them all. */
export const amdWidget = () => [
  {
    name: 'private-define',
    renderChunk: async (code) =>
      `${CHUNK_START}(define) => { ${await withoutTemplateLiterals(code)} };`,
  },
  minify(),
  {
    name: 'entry-scripts',
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find(({ isEntry }) => isEntry);
      const others = Object.values(bundle).filter((chunk) => chunk !== entry);
      if (entry.imports.length) this.error(`The loader must stand alone: ${entry.imports}`);
      const hash = createHash('sha256').update(entry.code + Object.keys(bundle));
      const build = hash.digest('hex').slice(0, 8);
      const source = entryScript(entry, others, build);
      this.emitFile({ type: 'asset', fileName: 'solo-game.js', source });
      entry.code = entryScript(entry, [], build);
      for (const chunk of others) chunk.code = BYTE_ORDER_MARK + chunk.code;
    },
  },
];
