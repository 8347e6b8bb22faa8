import type { Header } from './format.ts';
import {
  ENDS_WORD,
  flagStream,
  FULL_LIST,
  IN_FULL_LIST,
  LAST_EDGE,
  LIST_COUNT,
  listIndex,
  lowBitCount,
  lowBitsStream,
  NEW_NODE,
  nextEdgeStream,
  PLACE_SHIFT,
  rankStream,
  roomAt,
  SMALL_RANKS,
  STREAM_COUNT,
  USED_AGAIN,
} from './graph-coding.ts';
import { countBits, type RootedGraph, type WordGraph } from './graph.ts';

/** One of the decoder's lists, with an index so that finding a rank takes no search. */
class RankedList {
  readonly edges: number[] = [];
  readonly ranks = new Map<number, number>();

  put(edge: number, rank = this.edges.length): void {
    this.edges[rank] = edge;
    this.ranks.set(edge, rank);
  }
}

/** How many edges lead to each node. */
function countUses(graph: WordGraph): Int32Array {
  const uses = new Int32Array(graph.length);
  for (let cell = 0; cell < graph.length;) {
    for (let left = countBits(graph[cell++]); left; left--) uses[graph[cell++] >> 1]++;
  }
  return uses;
}

/** The streams that `decodeGraph` reads. */
export function encodeGraph(
  { graph, root }: RootedGraph,
  { longest, vowels }: Pick<Header, 'longest' | 'vowels'>,
): Uint8Array[] {
  const streams = Array.from({ length: STREAM_COUNT }, (): number[] => []);
  const lists = new Array<RankedList | undefined>(LIST_COUNT);
  const listAt = (index: number): RankedList => (lists[index] ??= new RankedList());
  listAt(FULL_LIST).put(0);
  const uses = countUses(graph);

  // Four to a byte, because no Huffman code is shorter than a bit and flags often need less.
  const flagCounts = new Int32Array(STREAM_COUNT);
  function writeFlags(stream: number, flags: number): void {
    const count = flagCounts[stream]++;
    streams[stream][count >> 2] |= flags << ((count & 3) * 2);
  }

  function writeListed(list: RankedList, edge: number): void {
    const { length } = list.edges;
    const rank = list.ranks.get(edge)!;
    if (rank >= SMALL_RANKS) {
      const rest = rank - SMALL_RANKS;
      streams[rankStream(length)].push(SMALL_RANKS + (rest >> lowBitCount(length)));
      for (let left = lowBitCount(length); left > 0; left -= 8) {
        const bits = Math.min(left, 8);
        streams[lowBitsStream(bits)].push((rest >> (left - bits)) & ~(-1 << bits));
      }
    } else if (length > 1) {
      streams[rankStream(length)].push(rank);
    }
    list.put(list.edges[rank >> 1], rank);
    list.put(edge, rank >> 1);
  }

  function writeNode(node: number, depth: number, before: number): void {
    const room = roomAt(depth, longest);
    let stream = before;
    for (let letters = graph[node], cell = node + 1; letters; cell++) {
      const letter = 31 - Math.clz32(letters & -letters);
      letters &= letters - 1;
      const edge = graph[cell];
      const listFor = (place: number): RankedList => listAt(listIndex(place, letter, before, room));
      // The full list ignores whether a word ends, which the flags then tell.
      const entryFor = (place: number): number => (place < IN_FULL_LIST ? edge : edge & ~ENDS_WORD);
      let place = 0;
      while (place < NEW_NODE && !listFor(place).ranks.has(entryFor(place))) place++;
      streams[stream].push(letter | (letters ? 0 : LAST_EDGE) | (place << PLACE_SHIFT));

      const usedAgain = place < NEW_NODE || uses[edge >> 1] > 1;
      if (place >= IN_FULL_LIST) {
        writeFlags(flagStream(place), (edge & ENDS_WORD) | (usedAgain ? USED_AGAIN : 0));
      }
      if (place < NEW_NODE) writeListed(listFor(place), entryFor(place));
      else writeNode(edge >> 1, depth + 1, letter);
      if (usedAgain) while (place--) listFor(place).put(entryFor(place));
      stream = nextEdgeStream(letter, before, vowels);
    }
  }

  writeNode(root >> 1, 0, 0);
  return streams.map((stream) => Uint8Array.from(stream));
}
