// The modules that src/platform/built-modules.d.ts declares.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

/** Asks the registries. The widget can't, because it would have to download every alphabet. */
async function shippedLexicons() {
  const contents = `
    export { ALPHABETS } from './src/lexicon/alphabets/built-in.ts';
    export { GAMES } from './src/games/registry.ts';`;
  const stdin = { contents, resolveDir: '.' };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  const url = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
  const { ALPHABETS, GAMES } = await import(url);
  const names = Object.keys(ALPHABETS);
  const files = Object.values(GAMES).flatMap((game) => names.map((name) => game.lexiconFile(name)));
  return { names, files: [...new Set(files)] };
}

const MODULES = {
  async 'built:lexicons'() {
    const { names, files } = await shippedLexicons();
    const urls = files.map(
      (file) => `'${file}': new URL('./lexicons/${file}.lex', import.meta.url)`,
    );
    return `export const LEXICON_NAMES = ${JSON.stringify(names)};
      export const bundledLexiconUrls = () => ({\n  ${urls.join(',\n  ')},\n});`;
  },
  'built:worker'(folder) {
    const script = readFileSync(`${folder}/solo-worker.js`, 'utf8').trim();
    return `export const WORKER_SCRIPT = ${JSON.stringify(script)};`;
  },
};

/** `folder` is where the classic scripts have been built. */
export const builtModules = (folder) => ({
  name: 'built-modules',
  resolveId: (id) => (Object.hasOwn(MODULES, id) ? id : null),
  load: (id) => (Object.hasOwn(MODULES, id) ? MODULES[id](folder) : null),
});
