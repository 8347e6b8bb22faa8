import { InputError } from '../errors.ts';
import { figure } from '../terminal.ts';

export type Chunks = AsyncIterable<Uint8Array>;

/** Reads ahead until `isEnough`. Gives what it read, and the whole stream from its start. */
export async function peek<Item>(
  stream: AsyncIterable<Item>,
  isEnough: (read: Item[]) => boolean,
): Promise<[read: Item[], all: AsyncIterable<Item>]> {
  const rest = stream[Symbol.asyncIterator]();
  const read: Item[] = [];
  while (!isEnough(read)) {
    const next = await rest.next();
    if (next.done) break;
    read.push(next.value);
  }
  async function* all(): AsyncIterable<Item> {
    yield* read;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return [read, all()];
}

export function checkSize(bytes: number, limit: number): void {
  if (bytes <= limit) return;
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
  const all: Uint8Array[] = [];
  for await (const chunk of limited(chunks, limit)) all.push(chunk);
  return Buffer.concat(all);
}
