// How the classic scripts get their parts. In solo-game.js every file has arrived from the start.
import { Failure } from '../errors/failure.ts';
import { assets } from './assets.ts';
import type { Linker } from './linker.ts';
import { pastCache, runScript } from './run-script.ts';

/** The argument of the chunk that this module is built into. */
declare const LINKER: Linker;
/** A hash of all the chunks. Those of two builds don't fit together, so it is in each file's name. */
declare const BUILD: string;
/** The chunks with lower numbers than this are the engine's, and the first starts a worker. */
declare const WORKER_CHUNKS: number;

const STALL_MS = 20_000;

const loading = new Map<number, Promise<void>>();
/** Files that failed, whose bad copy the browser may have cached. */
const suspect = new Set<number>();

/** Lets `import()` fetch the files that lie beside the loader. */
export function fetchPartsBeside(loaderUrl: string): void {
  const load = async (file: number): Promise<void> => {
    const url = new URL(`parts/${BUILD}-${file}.js`, loaderUrl);
    const chunks = await runScript<Linker['chunks']>(
      suspect.has(file) ? pastCache(url) : url,
      'soloChunks',
      AbortSignal.timeout(STALL_MS),
    );
    loading.delete(file);
    if (!chunks) {
      suspect.add(file);
      void checkForNewBuild(new URL(loaderUrl));
      throw new Failure('part-failed');
    }
    Object.assign(LINKER.chunks, chunks);
    LINKER.files.push(file);
  };
  LINKER.addFiles = (files) =>
    Promise.all(
      files.map((file) => {
        if (!LINKER.files.includes(file) && !loading.has(file)) loading.set(file, load(file));
        return loading.get(file);
      }),
    );
}

/** After a deploy the old parts may be gone for good, and then only a reload of the page helps. */
async function checkForNewBuild(loaderUrl: URL): Promise<void> {
  // A second copy of the loader does nothing but tell its build.
  const build = await runScript<string>(pastCache(loaderUrl), 'soloBuild');
  if (!build || build === BUILD) return;
  // A reload would take the old loader from the cache. Where this is refused, it is still worth a try.
  await Promise.allSettled([fetch(loaderUrl, { cache: 'reload', mode: 'no-cors' })]);
  assets.outdated = true;
}

/** A worker's script, made of the text of the engine's chunks so that they are downloaded once. */
export async function workerScriptWith(files: number[]): Promise<string> {
  await LINKER.addFiles?.(files);
  const chunks = Object.entries(LINKER.chunks)
    .filter(([chunk]) => Number(chunk) < WORKER_CHUNKS)
    .map((entry) => entry.join(':'));
  return `"use strict";(${LINKER.start})({${chunks}},[${LINKER.files}],0)`;
}
