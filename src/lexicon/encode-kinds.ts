import type { RootedGraph } from './graph.ts';
import { codeKinds, splitRange } from './kinds.ts';

/** The stream that `splitByKind` reads, from the number of each word's kind. */
export function encodeKinds(words: RootedGraph, kinds: Uint8Array): Uint8Array {
  if (kinds.every((kind) => kind === 0)) return new Uint8Array();
  const bytes: number[] = [];
  let low = 0;
  let high = 0xffffffff;
  codeKinds(words, kinds, (bit, chance) => {
    const split = splitRange(low, high, chance);
    if (bit) high = split;
    else low = split + 1;
    while ((low ^ high) >>> 24 === 0) {
      bytes.push(low >>> 24);
      low = (low << 8) >>> 0;
      high = ((high << 8) | 255) >>> 0;
    }
    return bit;
  });
  // With the zeros that the reader supplies after the end, this byte lies inside the last range.
  bytes.push(high >>> 24);
  return Uint8Array.from(bytes);
}
