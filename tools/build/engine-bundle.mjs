import { rollup } from 'rollup';
import { minify, typescript } from './plugins.mjs';

const ID = 'engine-bundle';

/** The engine as the body of one function of `line`, which needs nothing from outside itself. */
async function engineBody() {
  const bundle = await rollup({ input: 'src/engine/service.ts', plugins: [typescript()] });
  const { output } = await bundle.generate({ format: 'es', inlineDynamicImports: true });
  return output[0].code.replace(/export \{ serve \};/, 'serve(line);');
}

async function workerScript() {
  const bundle = await rollup({ input: 'src/engine/worker.ts', plugins: [typescript(), minify()] });
  return (await bundle.generate({ format: 'iife', inlineDynamicImports: true })).output[0].code;
}

/**
 * Provides the module `engine-bundle`. With `once`, the worker's source is the text of the function
 * that the main thread falls back on, so the reader downloads the engine once. That isn't safe where
 * another bundler will rewrite the function, and there the source is a string of its own.
 */
export const engineBundle = ({ once }) => ({
  name: ID,
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  async load(id) {
    if (id !== `\0${ID}`) return null;
    const source = once ? '`"use strict";(${serve})(self)`' : JSON.stringify(await workerScript());
    return `export function serve(line) {\n${await engineBody()}\n}
      export const workerSource = ${source};`;
  },
});
