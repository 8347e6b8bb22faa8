// Rollup plugins with this project's settings, and a few small ones of its own.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { minify as terser } from 'terser';

/** A draft is not minified, and builds in seconds. */
const IS_DRAFT = 'BUNDLES' in process.env;

/** Strips the types. `tsc` checks them. */
export const typescript = () =>
  esbuild({ include: /\.ts$/, target: 'es2022', charset: 'utf8', sourceMap: false });

export const resolve = (options) =>
  nodeResolve({ browser: true, exportConditions: ['production'], ...options });

export const minify = () =>
  !IS_DRAFT && {
    name: 'terser',
    renderChunk: (code) =>
      terser(code, { ecma: 2022, compress: { passes: 2 }, format: { comments: false } }),
  };

// Loading this plugin takes longer than a whole draft.
const minifyLiterals =
  !IS_DRAFT && (await import('@lit-labs/rollup-plugin-minify-html-literals')).default;

/**
 * Only comments and indentation go. The plugin's own CSS minifier takes a fallback for a duplicate
 * and drops it, and can't parse a value inside `calc()`. The plugin writes each value as `@…();`.
 */
const unindentCss = (css) =>
  css
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/(?<=[{};,])(?<!\(\);)\n\s*/g, '')
    .replace(/\n\s*/g, ' ')
    .replace(/(?<=[{;][\w-]+:) | (?={)|(?<!\(\));(?=})/g, '');

export const minifyTemplates = () =>
  !IS_DRAFT &&
  minifyLiterals({
    filter: (id) => id.endsWith('.ts') && /\b(css|html|svg)`/.test(readFileSync(id, 'utf8')),
    failOnError: true,
    options: {
      generateSourceMap: false,
      // A template is often part of a sentence, so the space at its edge has to stay.
      minifyOptions: {
        conservativeCollapse: true,
        // In SVG, an element that loses its slash swallows those that follow it.
        keepClosingSlash: true,
        removeEmptyAttributes: false,
        minifyCSS: unindentCss,
      },
    },
  });

/**
 * Lit leaves notes on `globalThis` and `Symbol`, and looks there for the hooks of a page's own
 * polyfills. On someone else's page it gets a `globalThis` of its own.
 */
export const privateLitGlobals = () => ({
  name: 'private-lit-globals',
  transform(code, id) {
    if (!/node_modules[\\/]@?lit/.test(id)) return null;
    return `const globalThis = { ShadowRoot, trustedTypes: self.trustedTypes };
      const litPropertyMetadata = new WeakMap();
      ${code.replaceAll('Symbol.metadata', 'globalThis.metadata')}`;
  },
});

export const copyFiles = (folder, names) => ({
  name: 'copy-files',
  generateBundle() {
    for (const fileName of names) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(join(folder, fileName)) });
    }
  },
});

/** Removes what earlier builds left in a folder of chunks. */
export const removeOldChunks = (folder) => ({
  name: 'remove-old-chunks',
  writeBundle({ dir }, bundle) {
    const path = join(dir, folder);
    for (const name of existsSync(path) ? readdirSync(path) : []) {
      if (name.endsWith('.js') && !(`${folder}/${name}` in bundle)) rmSync(join(path, name));
    }
  },
});
