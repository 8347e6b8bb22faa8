import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';

const compiled = new Map();

export async function stripTypes(code, sourcefile) {
  const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
  const options = { loader: 'ts', target: 'es2022', charset: 'utf8', tsconfigRaw, sourcefile };
  return (await transform(code, options)).code;
}

/** Strips the types, once for all the bundles. `tsc` checks them. */
export const typescript = () => ({
  name: 'typescript',
  transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    if (!compiled.has(code)) compiled.set(code, stripTypes(code, id));
    return compiled.get(code);
  },
});

export const resolve = () => nodeResolve({ browser: true, exportConditions: ['production'] });
