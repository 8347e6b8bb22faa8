import { joinBytes } from '../lexicon/bytes.ts';
import {
  Fault,
  isTooLarge,
  parseSpecials,
  TOO_LARGE,
  type SpecialsFile,
} from '../records/specials.ts';

/** Reads no further than the limit, whatever the stream's size. */
export async function readSpecials(
  stream: ReadableStream<Uint8Array> | null,
): Promise<SpecialsFile | Fault> {
  const reader = stream?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (;;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return parseSpecials(joinBytes(chunks));
    chunks.push(chunk);
    size += chunk.length;
    if (isTooLarge(size)) {
      await reader?.cancel();
      return TOO_LARGE;
    }
  }
}

/** Gives up when `signal` is aborted. */
export async function fetchSpecials(
  url: string,
  signal: AbortSignal,
): Promise<SpecialsFile | Fault> {
  try {
    // An editor's correction must not wait for a cached copy to expire.
    const response = await fetch(url, { signal, cache: 'no-cache' });
    return response.ok ? await readSpecials(response.body) : new Fault('status', response.status);
  } catch {
    return new Fault(signal.aborted ? 'stalled' : 'unreachable');
  }
}
