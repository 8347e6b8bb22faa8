// The widgets of a page share one worker for each game, and one download of each dictionary.
import type { Engine, LexiconInfo } from '../calls.ts';
import { Failure, type FailureCode } from '../../common/failure.ts';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import { assets } from '../../platform/assets.ts';
import { loadChunk } from '../../platform/load-chunk.ts';
import { downloadLexicon } from './download.ts';
import { WorkerClient } from './worker-client.ts';

export interface EngineOptions {
  game: GameName;
  /** The name of a shipped dictionary, or a URL. The default is the game's own. */
  lexicon?: string;
  workerUrl?: string;
}

/** One widget's use of a worker and a dictionary, until it calls `release`. */
export interface EngineLease {
  lexicon: Promise<LexiconInfo>;
  engine: Engine;
  release(): void;
}

interface Download {
  bytes: Promise<Uint8Array>;
  controller: AbortController;
}

interface User {
  game: GameName;
  url: string;
  onProgress(done: number): void;
}

const LOAD_FAILURES: Record<string, FailureCode> = {
  'not-a-lexicon': 'lexicon-foreign',
  'too-new': 'lexicon-too-new',
  'too-large': 'lexicon-too-large',
};

const users = new Set<User>();
const clients = new Map<GameName, WorkerClient>();
const downloads = new Map<string, Download>();
/** Dictionaries that failed, whose bad copy the browser may have cached. */
const failedUrls = new Set<string>();

function resolveLexiconUrl(game: GameName, lexicon: string): string {
  const isShipped = assets.lexiconNames.includes(lexicon);
  try {
    const address = isShipped ? assets.lexiconUrl(GAMES[game].lexiconFile(lexicon)) : lexicon;
    return new URL(address, document.baseURI).href;
  } catch {
    throw new Failure('bad-attribute', 'lexicon', `${assets.lexiconNames.join(' | ')} | URL`);
  }
}

function startDownload(url: string): Download {
  const controller = new AbortController();
  const bytes = downloadLexicon(new URL(url), controller, failedUrls.has(url), (done) => {
    for (const user of users) if (user.url === url) user.onProgress(done);
  });
  return { bytes, controller };
}

async function loadLexicon(
  url: string,
  client: WorkerClient,
  started: Promise<void>,
): Promise<LexiconInfo> {
  const download = downloads.get(url) ?? startDownload(url);
  downloads.set(url, download);
  try {
    const [bytes] = await Promise.all([download.bytes, started]);
    return await client.load(url, bytes);
  } catch (error) {
    const { code } = error as { code: string };
    // Missing code is not the dictionary's fault. After a release, the entry may be a newer one.
    if (code !== 'part-failed' && downloads.get(url) === download) {
      downloads.delete(url);
      failedUrls.add(url);
    }
    throw error instanceof Failure ? error : new Failure(LOAD_FAILURES[code] ?? 'lexicon-damaged');
  }
}

/** `solo-game copy --lexicons` may have left out a shipped dictionary, even the default one. */
function explainIfLeftOut(failure: Failure, lexicon: string): Failure {
  const { code, details } = failure;
  const isLeftOut = details[0] === 404 && assets.lexiconNames.includes(lexicon);
  return isLeftOut
    ? new Failure(code, { code: 'lexicon-left-out', details: [404, lexicon] })
    : failure;
}

function release(user: User): void {
  if (!users.delete(user)) return;
  if (![...users].some(({ game }) => game === user.game)) {
    clients.get(user.game)?.retire();
    clients.delete(user.game);
  }
  if (users.size) return;
  for (const { controller } of downloads.values()) controller.abort();
  downloads.clear();
}

/** Starts to fetch the dictionary and the worker's code, side by side. */
export function leaseEngine(
  { game, lexicon = GAMES[game].defaultLexicon, workerUrl }: EngineOptions,
  onProgress: (done: number) => void,
): EngineLease {
  const url = resolveLexiconUrl(game, lexicon);
  const user = { game, url, onProgress };
  const client = clients.get(game) ?? new WorkerClient(workerUrl);
  users.add(user);
  clients.set(game, client);
  const script = loadChunk(() => assets.loadWorkerScript(game));
  const started = script.then((text) => client.start(text));
  return {
    lexicon: loadLexicon(url, client, started).catch((failure) => {
      throw explainIfLeftOut(failure, lexicon);
    }),
    engine: ((name, args, onCallProgress) =>
      client.call(url, name, args, onCallProgress)) as Engine,
    release: () => release(user),
  };
}
