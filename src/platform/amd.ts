// Loads the chunks of the classic scripts, which Rollup writes as AMD modules. They come by script
// tags, which need no CORS header. tools/build/classic-scripts.mjs wraps them.
import { assets } from './assets.ts';
import { pastCache, runScript } from './run-script.ts';

type Exports = Record<string, unknown>;
type Factory = (...dependencies: unknown[]) => void;
type Chunk = (define: (dependencies: string[], factory: Factory) => void) => void;
type Require = (ids: string[], done: (exports: Exports) => void, fail: () => void) => void;

/** What the build gives the entry chunk. */
declare const bundle: {
  /** A hash that changes with any chunk. */
  build: string;
  /** The chunks that are in the same file, by name: all of them in solo-game.js. */
  chunks: Record<string, Chunk | undefined>;
  /** The entry's own, which other chunks import. */
  exports: Exports;
  /** What `import()` has become. */
  require: Require;
};

const STALL_MS = 20_000;

/** Lets `import()` fetch the chunks that lie in `parts/` beside the loader. */
export function loadChunksBeside(loaderUrl: string): void {
  const loads = new Map([['solo-loader.min', Promise.resolve(bundle.exports)]]);
  /** Chunks that didn't arrive, whose bad copy the browser may have cached. */
  const failed = new Set<string>();

  async function download(name: string): Promise<Chunk> {
    const url = new URL(`parts/${name}.js`, loaderUrl);
    const timeout = AbortSignal.timeout(STALL_MS);
    const source = failed.has(name) ? pastCache(url) : url;
    const chunk = await runScript<Chunk>(source, 'soloChunk', timeout);
    if (chunk) return chunk;
    failed.add(name);
    void checkForNewBuild(new URL(loaderUrl));
    throw new Error(`${url} did not load.`);
  }

  async function run(name: string): Promise<Exports> {
    const chunk = (bundle.chunks[name] ??= await download(name));
    const [ids, factory] = await new Promise<[string[], Factory]>((resolve) =>
      chunk((...definition) => resolve(definition)),
    );
    const exports = {};
    const provide = (id: string): unknown =>
      id === 'exports' ? exports : id === 'require' ? bundle.require : load(id);
    factory(...(await Promise.all(ids.map(provide))));
    return exports;
  }

  function load(id: string): Promise<Exports> {
    const name = id.slice(id.lastIndexOf('/') + 1);
    const loading = loads.get(name) ?? run(name);
    loads.set(name, loading);
    // Retry asks for it again.
    loading.catch(() => loads.delete(name));
    return loading;
  }

  bundle.require = ([id], done, fail) => void load(id).then(done, fail);
}

/** After a deploy the old chunks may be gone for good, and then only a reload of the page helps. */
async function checkForNewBuild(loaderUrl: URL): Promise<void> {
  // A second copy of the loader does nothing but tell its build.
  const build = await runScript<string>(pastCache(loaderUrl), 'soloBuild');
  if (!build || build === bundle.build) return;
  // A reload would take the old loader from the cache, so replace it there. Firefox caches a request
  // with credentials, as a script's is, apart from one without.
  await Promise.allSettled([
    fetch(loaderUrl, { cache: 'reload', mode: 'no-cors', credentials: 'include' }),
  ]);
  assets.outdated = true;
}
