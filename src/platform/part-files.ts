// How the classic scripts get their parts. In solo-game.js every file has arrived from the start.
import { Failure } from '../common/failure.ts';
import { assets } from './assets.ts';
import type { Linker } from './linker.ts';
import { pastCache, runScript } from './run-script.ts';

/** The argument of the chunk that this module is built into. */
declare const LINKER: Linker;
/** A hash of all the chunks. Those of two builds don't fit together, so it is in each file's name. */
declare const BUILD: string;
/** The chunks with lower numbers than this are the engine's, and the first starts a worker. */
declare const WORKER_CHUNKS: number;
/** Files that are needed together, and so are also served as one, which compresses better. */
declare const PACKS: number[][];

const STALL_MS = 20_000;

/** The files that have been asked for, and are not being fetched yet. */
const wanted = new Set<number>();
const loading = new Map<number, Promise<void>>();
/** Names of files that failed, whose bad copy the browser may have cached. */
const suspect = new Set<string>();

/** Lets `import()` fetch the files that lie beside the loader. */
export function fetchPartsBeside(loaderUrl: string): void {
  LINKER.addFiles = async (files) => {
    const isMissing = (file: number): boolean => !LINKER.files.includes(file) && !loading.has(file);
    for (const file of files.filter(isMissing)) wanted.add(file);
    // Lets the other imports of the same moment ask for theirs.
    await Promise.resolve();
    while (wanted.size) {
      const [first] = wanted;
      const pack = PACKS.find((each) => each.every((member) => wanted.has(member))) ?? [first];
      const loaded = loadFiles(pack, loaderUrl);
      for (const member of pack) {
        wanted.delete(member);
        loading.set(member, loaded);
      }
    }
    await Promise.all(files.map((file) => loading.get(file)));
  };
}

async function loadFiles(files: number[], loaderUrl: string): Promise<void> {
  const name = `parts/${BUILD}-${files.join('-')}.js`;
  const url = new URL(name, loaderUrl);
  const chunks = await runScript<Linker['chunks']>(
    suspect.has(name) ? pastCache(url) : url,
    'soloChunks',
    AbortSignal.timeout(STALL_MS),
  );
  for (const file of files) loading.delete(file);
  if (!chunks) {
    suspect.add(name);
    void checkForNewBuild(new URL(loaderUrl));
    throw new Failure('part-failed');
  }
  Object.assign(LINKER.chunks, chunks);
  LINKER.files.push(...files);
}

/** After a deploy the old parts may be gone for good, and then only a reload of the page helps. */
async function checkForNewBuild(loaderUrl: URL): Promise<void> {
  // A second copy of the loader does nothing but tell its build.
  const build = await runScript<string>(pastCache(loaderUrl), 'soloBuild');
  if (!build || build === BUILD) return;
  // A reload would take the old loader from the cache. Where this is refused, it is still worth a try.
  // Firefox caches apart what was asked for with credentials, as a script is.
  await Promise.allSettled([
    fetch(loaderUrl, { cache: 'reload', mode: 'no-cors', credentials: 'include' }),
  ]);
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
