import { Failure } from '../model/failure.ts';
import { assets, trustedScriptUrl } from './assets.ts';

const STALL_MS = 10_000;
const SCRIPT_WAIT_MS = 30_000;
const MAX_BYTES = 32e6;

/** For pages where `fetch` is refused: a copy of the file that a script tag can load. */
function loadAsScript(url: URL, signal: AbortSignal): Promise<Uint8Array> {
  const script: HTMLScriptElement & { lexicon?: string } = document.createElement('script');
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<string>((resolve, reject) => {
    const fail = (): void => reject(new Failure('lexicon-unreachable'));
    // An attribute must not be able to run a stranger's script on the page.
    const trusted = [location.href, assets.lexiconUrl('is')].some(
      (own) => new URL(own, url).origin === url.origin,
    );
    if (!trusted || !url.pathname.endsWith('.lex') || !/^(https?|file):/.test(url.protocol)) {
      return fail();
    }
    const copy = new URL(url);
    copy.pathname += '.js';
    timer = setTimeout(() => reject(new Failure('lexicon-stalled')), SCRIPT_WAIT_MS);
    script.nonce = assets.nonce ?? '';
    script.onerror = signal.onabort = fail;
    script.onload = () => resolve(script.lexicon ?? '');
    script.src = trustedScriptUrl(copy.href);
    document.head.append(script);
  })
    .then((base64) => {
      const text = atob(base64);
      return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    })
    .finally(() => {
      clearTimeout(timer);
      script.remove();
    });
}

/** A dictionary's bytes. Rejects with a `Failure` that names the cause. */
export async function downloadLexicon(
  url: URL,
  download: AbortController,
  cache: RequestCache,
  onProgress: (done: number) => void,
): Promise<Uint8Array> {
  const { signal } = download;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(), STALL_MS);
  };
  let response: Response | undefined;
  try {
    expectMore();
    response = await fetch(url, { signal, cache });
    if (!response.ok) throw new Failure('lexicon-status', response.status);
    const expected = Number(response.headers.get('content-length'));
    const reader = response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let received = 0;
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      expectMore();
      chunks.push(chunk);
      received += chunk.length;
      if (Math.max(received, expected) > MAX_BYTES) throw new Failure('lexicon-too-large');
      if (expected) onProgress(Math.min(1, received / expected));
    }
    const bytes = new Uint8Array(received);
    chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
    return bytes;
  } catch (error) {
    if (signal.aborted) throw new Failure('lexicon-stalled');
    if (!response) return loadAsScript(url, signal);
    download.abort();
    throw error instanceof Failure ? error : new Failure('lexicon-damaged');
  } finally {
    clearTimeout(timer);
  }
}
