import { InputError } from '../errors.ts';
import { checkSize } from '../input/chunks.ts';
import { progress } from '../terminal.ts';

export interface DownloadLimits {
  bytes: number;
  /** How long the server may send nothing. */
  silenceMs: number;
  totalMs: number;
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** A whole file, from the end of any redirects. This is the command's only use of the network. */
export async function download(url: string, limits: DownloadLimits): Promise<Buffer> {
  const controller = new AbortController();
  const giveUpAfter = (ms: number, cause: string): NodeJS.Timeout =>
    setTimeout(() => controller.abort(new InputError(`the download timed out: ${cause}`)), ms);
  const silence = giveUpAfter(
    limits.silenceMs,
    `nothing came for ${limits.silenceMs / 1000} seconds`,
  );
  const total = giveUpAfter(limits.totalMs, `it took over ${limits.totalMs / 60_000} minutes`);
  try {
    // eslint-disable-next-line no-restricted-globals -- The one place where the command may fetch.
    const response = await fetch(url, { signal: controller.signal });
    if (!response.ok || !response.body) {
      throw new InputError(`the server answered ${response.status} ${response.statusText}`);
    }
    const expected = Number(response.headers.get('content-length'));
    checkSize(expected, limits.bytes);
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body) {
      silence.refresh();
      chunks.push(chunk);
      received += chunk.length;
      checkSize(received, limits.bytes);
      progress(
        `Downloading: ${megabytes(received)}${expected ? ` of ${megabytes(expected)}` : ''}`,
      );
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof InputError) throw error;
    // fetch says only that it failed, and keeps the reason in the cause.
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new InputError(`the download failed (${cause?.message || cause?.code || message})`);
  } finally {
    clearTimeout(silence);
    clearTimeout(total);
    controller.abort();
  }
}
