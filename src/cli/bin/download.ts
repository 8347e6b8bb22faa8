import { InputError } from '../errors.ts';
import { checkSize, type Chunks } from '../input/chunks.ts';
import { progress } from '../terminal.ts';

export interface DownloadLimits {
  bytes: number;
  /** How long the server may send nothing. */
  silenceMs: number;
  totalMs: number;
}

export async function* download(url: string, limits: DownloadLimits): Chunks {
  const controller = new AbortController();
  const giveUpAfter = (ms: number, cause: string): NodeJS.Timeout =>
    setTimeout(
      () => controller.abort(new InputError(`the download timed out: ${cause}`)),
      ms,
    ).unref();
  const silence = giveUpAfter(limits.silenceMs, `nothing came for ${limits.silenceMs / 1000} s`);
  giveUpAfter(limits.totalMs, `it took over ${limits.totalMs / 60_000} minutes`);
  try {
    // eslint-disable-next-line no-restricted-globals -- The one place where the command may fetch.
    const { ok, status, statusText, headers, body } = await fetch(url, {
      signal: controller.signal,
    });
    if (!ok || !body) throw new InputError(`the server answered ${status} ${statusText}`);
    checkSize(Number(headers.get('content-length')), limits.bytes);
    let received = 0;
    for await (const chunk of body) {
      silence.refresh();
      progress(`Downloading: ${((received += chunk.length) / 1e6).toFixed(1)} MB`);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    // fetch says only that it failed, and keeps the reason in the cause.
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new InputError(`the download failed (${cause?.message || cause?.code || message})`);
  } finally {
    controller.abort();
  }
}
