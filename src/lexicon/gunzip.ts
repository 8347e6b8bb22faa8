import { joinBytes } from './bytes.ts';
import { refuse } from './error.ts';
import { MAX_BYTES } from './format.ts';

// A browser unzips each piece whole, to up to a thousand times its size, before we can stop it.
const PIECE = 32_768;

export async function gunzip(zipped: Uint8Array): Promise<Uint8Array> {
  let fed = 0;
  const reader = new ReadableStream({
    pull(source) {
      if (fed >= zipped.length) return source.close();
      fed += PIECE;
      source.enqueue(zipped.slice(fed - PIECE, fed));
    },
  })
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (;;) {
    const { value: chunk } = await reader.read().catch(() => refuse('damaged'));
    if (!chunk) return joinBytes(chunks);
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_BYTES) await reader.cancel().finally(() => refuse('too-large'));
  }
}
