// The runner's side of the element tests. All other files in this folder run in the browser.
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { snippets } from '../../../tools/docs/snippets.mjs';

const LANGUAGES = ['is', 'en', 'nb'];

/** Stands in for the modules that only a build writes. */
const BUILT_MODULES = {
  'built:lexicons': () => `
    export const LEXICON_NAMES = ${JSON.stringify(LANGUAGES)};
    export const bundledLexiconUrls = () =>
      new Proxy({}, { get: (_, file) => new URL('/small/' + file + '.lex', location.href) });`,
  'built:workers': async () => `
    export const loadWorkerScript = async () =>
      ${JSON.stringify(await bundle('src/engine/worker.ts', 'iife'))};`,
};

const builtModules = {
  name: 'built-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: 'built' }));
    bundler.onLoad({ filter: /./, namespace: 'built' }, async ({ path }) => ({
      contents: await BUILT_MODULES[path](),
    }));
  },
};

async function bundle(entry, format = 'esm') {
  const { outputFiles } = await build({
    entryPoints: [entry],
    format,
    bundle: true,
    write: false,
    target: 'es2022',
    external: ['/__web-dev-server__web-socket.js', 'axe-core/*'],
    plugins: [builtModules],
  });
  return outputFiles[0].text;
}

async function smallLexicon(language, engineCode) {
  const engine = await import(`data:text/javascript,${encodeURIComponent(engineCode)}`);
  const words = readFileSync(new URL(`words/${language}.txt`, import.meta.url), 'utf8').match(
    /\S+/g,
  );
  return Buffer.from(await engine.compileLexicon(words, { alphabet: language, name: language }));
}

/**
 * Serves the widget, the engine and the test library as one file each, which loads far sooner than
 * their modules, and small dictionaries in place of the shipped ones.
 */
export function sourcesPlugin() {
  const cache = new Map();
  const get = (path) => cache.get(path) ?? cache.set(path, make(path)).get(path);
  async function make(path) {
    if (path === '/sources/widget.js') return bundle('src/index.ts');
    if (path === '/sources/engine.js') return bundle('src/engine/index.ts');
    if (path === '/sources/testing.js') return bundle('@open-wc/testing');
    const language = /^\/small\/(\w+)(-tiles)?\.lex$/.exec(path)?.[1];
    return language && smallLexicon(language, await get('/sources/engine.js'));
  }
  return {
    name: 'sources',
    resolveImport: ({ source }) =>
      source === '@open-wc/testing' ? '/sources/testing.js' : undefined,
    serve: ({ path }) => get(path).then((body) => body && { body }),
  };
}

/** Serves what a test publishes. A file that has no body yet keeps its requests waiting. */
export function publishPlugin() {
  const files = new Map();
  function fileAt(path) {
    const file = {};
    file.body = new Promise((resolve) => (file.fill = resolve));
    return files.get(path) ?? files.set(path, file).get(path);
  }
  return {
    name: 'publish',
    async serve({ path }) {
      if (path.startsWith('/published/')) return { body: await fileAt(path).body };
    },
    executeCommand({ command, payload }) {
      if (command !== 'publish') return;
      fileAt(payload.path).fill(Buffer.from(payload.body));
      return true;
    },
  };
}

/** Sends commands of Chromium's DevTools protocol, for touch and whatever else the runner lacks. */
export function devtoolsPlugin() {
  const connections = new WeakMap();
  return {
    name: 'devtools',
    async executeCommand({ command, payload, session }) {
      if (command !== 'devtools') return;
      const page = session.browser.getPage(session.id);
      if (!connections.has(page)) connections.set(page, page.context().newCDPSession(page));
      const connection = await connections.get(page);
      return Promise.all(payload.map(([method, params]) => connection.send(method, params)));
    },
  };
}

/** Gives tests the manual's code blocks, so that they try what publishers paste. */
export const manualPlugin = () => ({
  name: 'manual',
  executeCommand: ({ command, payload }) =>
    command === 'snippets' ? snippets(`docs/${payload.page}.md`, payload.language) : undefined,
});

/** Gives each test file the tab of one that has finished, which spares a new process and profile. */
export function reusingTabs() {
  const idle = [];
  return async ({ browser }) => {
    const page = idle.pop() ?? (await browser.newPage());
    return { newPage: () => page, close: () => idle.push(page) };
  };
}
