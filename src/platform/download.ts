import { joinBytes } from '../lexicon/bytes.ts';
import { Failure } from '../errors/failure.ts';
import { assets, trustedScriptUrl } from './assets.ts';

const STALL_MS = 10_000;
/** A script reports no progress, so this is for the whole file. */
const SCRIPT_WAIT_MS = 30_000;
const MAX_BYTES = 32e6;
/** Stands for what is still to come, where the server doesn't tell the size. */
const USUAL_BYTES = 1e5;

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
  let timer: ReturnType<typeof setTimeout> | undefined;
  const giveUpIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(), ms);
  };
  try {
    giveUpIn(STALL_MS);
    const response = await fetch(url, { signal, cache: fresh ? 'reload' : 'default' }).catch(() =>
      signal.throwIfAborted(),
    );
    if (!response) {
      giveUpIn(SCRIPT_WAIT_MS);
      const text = atob(await loadAsScript(url, signal, fresh));
      return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    }
    if (!response.ok) throw new Failure('lexicon-status', response.status);
    const expected = Number(response.headers.get('content-length'));
    const reader = response.body?.getReader();
    const chunks: Uint8Array[] = [];
    let received = 0;
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      giveUpIn(STALL_MS);
      chunks.push(chunk);
      received += chunk.length;
      if (Math.max(received, expected) > MAX_BYTES) throw new Failure('lexicon-too-large');
      onProgress(received / (expected || received + USUAL_BYTES));
    }
    return joinBytes(chunks);
  } catch (error) {
    if (signal.aborted) throw new Failure('lexicon-stalled');
    download.abort();
    throw error instanceof Failure ? error : new Failure('lexicon-damaged');
  } finally {
    clearTimeout(timer);
  }
}

/** For pages where `fetch` is refused: the file in base64, from a copy that a script tag can load. */
function loadAsScript(url: URL, signal: AbortSignal, fresh: boolean): Promise<string> {
  const script: HTMLScriptElement & { lexicon?: string } = document.createElement('script');
  return new Promise<string>((resolve, reject) => {
    const fail = (): void => reject(new Failure('lexicon-unreachable'));
    // An attribute must not be able to run a stranger's script on the page.
    const trusted = [location.href, assets.lexiconUrl('is')].some(
      (own) => new URL(own, location.href).origin === url.origin,
    );
    if (!trusted || !url.pathname.endsWith('.lex') || !/^(https?|file):/.test(url.protocol)) {
      return fail();
    }
    const copy = new URL(url);
    copy.pathname += '.js';
    if (fresh) copy.search += `&${Date.now()}`;
    script.nonce = assets.nonce ?? '';
    script.onerror = signal.onabort = fail;
    script.onload = () => resolve(script.lexicon ?? '');
    script.src = trustedScriptUrl(copy.href);
    document.head.append(script);
  }).finally(() => script.remove());
}
