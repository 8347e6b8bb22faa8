import type { Engine, LexiconInfo } from '../calls.ts';
import { Failure, type FailureCode } from '../../common/failure.ts';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import { assets } from '../../platform/assets.ts';
import { downloadLexicon } from './download.ts';
import { loadPart } from '../../platform/parts.ts';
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

async function loadLexicon(
  url: URL,
  download: AbortController,
  client: WorkerClient,
  prepared: Promise<void>,
): Promise<LexiconInfo> {
  const { href } = url;
  const report = (done: number): void => {
    for (const holder of holders) if (holder.url === href) holder.onProgress(done);
  };
  try {
    const downloaded = downloadLexicon(url, download, suspect.has(href), report);
    const [bytes] = await Promise.all([downloaded, prepared]);
    return (await client.call(href, 'load', [bytes])) as LexiconInfo;
  } catch (error) {
    const { code } = error as { code: string };
    // After a release, the entry may be that of a newer loading.
    if (loadings.get(href)?.download === download) {
      loadings.delete(href);
      if (code !== 'part-failed') suspect.add(href);
    }
    download.abort();
    throw error instanceof Failure ? error : new Failure(LOAD_FAILURES[code] ?? 'lexicon-damaged');
  }
}

function resolveLexiconUrl(game: GameName, lexicon: string): URL {
  const isShipped = assets.lexiconNames.includes(lexicon);
  try {
    const address = isShipped ? assets.lexiconUrl(GAMES[game].lexiconFile(lexicon)) : lexicon;
    return new URL(address, document.baseURI);
  } catch {
    throw new Failure('bad-attribute', 'lexicon', `${assets.lexiconNames.join(' | ')} | URL`);
  }
}

export interface EngineOptions {
  game: GameName;
  /** The name of a shipped dictionary, or a URL. The default is the game's own. */
  lexicon?: string;
  workerUrl?: string;
}

/** Starts to fetch the dictionary and the worker's code, side by side. */
export function leaseEngine(
  { game, lexicon = GAMES[game].defaultLexicon, workerUrl }: EngineOptions,
  onProgress: (done: number) => void,
): EngineLease {
  const url = resolveLexiconUrl(game, lexicon);
  const holder = { url: url.href, onProgress };
  holders.add(holder);
  sharedClient ??= new WorkerClient(workerUrl);
  const client = sharedClient;
  const prepared = loadPart(() => assets.loadWorkerScript(game)).then((script) =>
    client.prepare(script),
  );
  let loading = loadings.get(url.href);
  if (!loading) {
    const download = new AbortController();
    loading = { download, lexicon: loadLexicon(url, download, client, prepared) };
    loadings.set(url.href, loading);
  }
  return {
    lexicon: Promise.all([loading.lexicon, prepared]).then(([info]) => info),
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
