import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../errors.ts';
import { figure } from '../terminal.ts';

export type Chunks = AsyncIterable<Buffer>;

export const CHUNK_BYTES = 256 * 1024;

// An error in either stream reaches whoever reads the last, so the callback has nothing to do.
export const gunzip = (chunks: Chunks): Chunks =>
  pipeline(chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});

/** The first `length` bytes or more, and the stream with them put back. */
export async function peek(chunks: Chunks, length: number): Promise<[head: Buffer, all: Chunks]> {
  const source = chunks[Symbol.asyncIterator]();
  const taken: Buffer[] = [];
  for (let total = 0; total < length;) {
    const next = await source.next();
    if (next.done) break;
    taken.push(next.value);
    total += next.value.length;
  }
  async function* all(): Chunks {
    try {
      yield* taken;
      yield* { [Symbol.asyncIterator]: () => source };
    } finally {
      await source.return?.();
    }
  }
  return [Buffer.concat(taken), all()];
}

export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit)
    throw new InputError(`it is larger than the limit of ${figure(limit / 1e6)} MB`);
}

export async function* limited(chunks: Chunks, limit: number): Chunks {
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    checkSize(total, limit);
    yield chunk;
  }
}

export async function collect(chunks: Chunks, limit: number): Promise<Buffer> {
  const all: Buffer[] = [];
  for await (const chunk of limited(chunks, limit)) all.push(chunk);
  return Buffer.concat(all);
}

export const inChunks = (bytes: Buffer): Buffer[] =>
  Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, i) =>
    bytes.subarray(i * CHUNK_BYTES, (i + 1) * CHUNK_BYTES),
  );
