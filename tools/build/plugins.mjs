import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transform } from 'esbuild';

/** Strips the types; `tsc` checks them. */
export const typescript = () => ({
  name: 'typescript',
  async transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
    const options = { loader: 'ts', target: 'es2022', charset: 'utf8', tsconfigRaw };
    return (await transform(code, { ...options, sourcefile: id })).code;
  },
});

export const resolve = () => nodeResolve({ browser: true, exportConditions: ['production'] });

export const minify = (options = {}) =>
  terser({
    ecma: 2022,
    compress: { passes: 3, unsafe_arrows: false, pure_getters: true },
    format: { comments: false, wrap_func_args: false },
    ...options,
  });

/** Puts text around a finished bundle. */
export const wrap = (before, after = '') => ({
  name: 'wrap',
  renderChunk: { order: 'post', handler: (code) => before + code.trim() + after },
});
