import { Failure } from '../../common/failure.ts';
import { joinBytes } from '../../lexicon/bytes.ts';
import { assets } from '../../platform/assets.ts';
import { pastCache, runScript } from '../../platform/run-script.ts';

const STALL_MS = 10_000;
/** A script reports no progress, so this is for the whole file. */
const SCRIPT_WAIT_MS = 30_000;
const DAY_MS = 86_400_000;
const MAX_BYTES = 32e6;
/** Stands for what is still to come, where the server doesn't tell the size. */
const USUAL_BYTES = 1e5;
/** What servers answer when they won't serve a type of file that they don't know. */
const UNKNOWN_TYPE_STATUSES = [403, 404, 406, 415];

/**
 * A dictionary's bytes. Rejects with a `Failure` that names the cause. `fresh` goes past the
 * browser's cache.
 */
export async function downloadLexicon(
  url: URL,
  download: AbortController,
  fresh: boolean,
  onProgress: (done: number) => void,
): Promise<Uint8Array> {
  const { signal } = download;
  // An amended dictionary keeps its address, so a cached copy is always checked with the server.
  const cache = fresh ? 'reload' : 'no-cache';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const giveUpIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(), ms);
  };
  try {
    giveUpIn(STALL_MS);
    // With no response, the page's policy or the lack of a CORS header may have refused `fetch`.
    const response = await fetch(url, { signal, cache }).catch(() => signal.throwIfAborted());
    if (response?.ok) {
      return await readBody(response, (done) => {
        giveUpIn(STALL_MS);
        onProgress(done);
      });
    }
    if (!response || UNKNOWN_TYPE_STATUSES.includes(response.status)) {
      giveUpIn(SCRIPT_WAIT_MS);
      const bytes = await loadScriptCopy(url, signal, fresh);
      if (bytes) return bytes;
    }
    throw response
      ? new Failure('lexicon-status', response.status)
      : new Failure('lexicon-unreachable');
  } catch (error) {
    if (signal.aborted) throw new Failure('lexicon-stalled');
    throw error instanceof Failure ? error : new Failure('lexicon-damaged');
  } finally {
    clearTimeout(timer);
  }
}

async function readBody(
  response: Response,
  onProgress: (done: number) => void,
): Promise<Uint8Array> {
  const expected = Number(response.headers.get('content-length'));
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  let received = 0;
  for (;;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return joinBytes(chunks);
    chunks.push(chunk);
    received += chunk.length;
    if (Math.max(received, expected) > MAX_BYTES) throw new Failure('lexicon-too-large');
    onProgress(received / (expected || received + USUAL_BYTES));
  }
}

/** Reads `NAME.lex.js`, the copy in base64 that a script tag can load, if there is one. */
async function loadScriptCopy(
  url: URL,
  signal: AbortSignal,
  fresh: boolean,
): Promise<Uint8Array | undefined> {
  // An attribute must not be able to run a stranger's script on the page.
  const isOwn = [location.href, assets.lexiconUrl(assets.lexiconNames[0])].some(
    (own) => new URL(own, location.href).origin === url.origin,
  );
  if (!isOwn || !url.pathname.endsWith('.lex') || !/^(https?|file):/.test(url.protocol)) return;
  const copy = new URL(url);
  copy.pathname += '.js';
  // A script tag can't ask whether a cached copy still holds, so each day has its own address.
  copy.search += `&${Math.floor(Date.now() / DAY_MS)}`;
  const base64 = await runScript<string>(fresh ? pastCache(copy) : copy, 'lexicon', signal);
  if (!base64) return;
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}
