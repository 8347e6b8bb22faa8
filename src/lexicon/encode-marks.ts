import type { RootedGraph } from './graph.ts';
import type { Uncounted } from './lexicon.ts';
import { codeMarks, EVERYDAY, splitRange } from './mark-coding.ts';

/** The stream that `decodeMarks` reads. */
export function encodeMarks(
  words: RootedGraph,
  uncounted: Uncounted,
  marks: Uint8Array,
): Uint8Array {
  if (marks.every((mark) => mark === EVERYDAY)) return new Uint8Array();
  const bytes: number[] = [];
  let low = 0;
  let high = 0xffffffff;
  codeMarks(words, uncounted, marks, (bit, chance) => {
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
