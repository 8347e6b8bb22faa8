import type { Engine, LexiconInfo } from '../engine/calls.ts';
import { Failure, type FailureCode } from '../errors/failure.ts';
import type { GameName } from '../games/move.ts';
import { GAMES } from '../games/registry/definitions.ts';
import { assets } from './assets.ts';
import { downloadLexicon } from './download.ts';
import { WorkerClient } from './worker-client.ts';

/** One widget's hold on the worker and a dictionary, which the page's widgets share. */
export interface EngineLease {
  lexicon: Promise<LexiconInfo>;
  engine: Engine;
  release(): void;
}

interface Loading {
  lexicon: Promise<LexiconInfo>;
  download: AbortController;
}

interface Holder {
  url: string;
  onProgress(done: number): void;
}

const LOAD_FAILURES: Record<string, FailureCode> = {
  'not-a-lexicon': 'lexicon-foreign',
  'too-new': 'lexicon-too-new',
  'too-large': 'lexicon-too-large',
};

const holders = new Set<Holder>();
const loadings = new Map<string, Loading>();
/** Files that failed, whose bad copy the browser may have cached. */
const suspect = new Set<string>();
let sharedClient: WorkerClient | undefined;

function load(url: URL, client: WorkerClient): Loading {
  const { href } = url;
  const download = new AbortController();
  const report = (done: number): void =>
    holders.forEach((holder) => holder.url === href && holder.onProgress(done));
  const lexicon = downloadLexicon(url, download, suspect.has(href), report).then((bytes) =>
    (client.call(href, 'load', [bytes]) as Promise<LexiconInfo>).catch(({ code }) => {
      throw new Failure(LOAD_FAILURES[code] ?? 'lexicon-damaged');
    }),
  );
  const loading = { lexicon, download };
  lexicon.catch(() => {
    if (loadings.get(href) !== loading) return;
    loadings.delete(href);
    suspect.add(href);
  });
  loadings.set(href, loading);
  return loading;
}

export interface EngineOptions {
  game: GameName;
  /** The name of a shipped dictionary, or a URL. The default is the game's own. */
  lexicon?: string;
  workerUrl?: string;
}

export function leaseEngine(
  { game, lexicon = GAMES[game].defaultLexicon, workerUrl }: EngineOptions,
  onProgress: (done: number) => void,
): EngineLease {
  let url: URL;
  try {
    const shipped = /^(is|en)$/.test(lexicon);
    url = new URL(shipped ? assets.lexiconUrl(GAMES[game].lexiconFile(lexicon)) : lexicon, document.baseURI);
  } catch {
    throw new Failure('bad-attribute', 'lexicon', 'is | en | URL');
  }
  const holder = { url: url.href, onProgress };
  const client = (sharedClient ??= new WorkerClient(workerUrl));
  holders.add(holder);
  return {
    lexicon: (loadings.get(url.href) ?? load(url, client)).lexicon,
    engine: ((name, args, onCallProgress) =>
      client.call(url.href, name, args, onCallProgress)) as Engine,
    release() {
      if (!holders.delete(holder) || holders.size) return;
      for (const { download } of loadings.values()) download.abort();
      loadings.clear();
      client.retire();
      sharedClient = undefined;
    },
  };
}
