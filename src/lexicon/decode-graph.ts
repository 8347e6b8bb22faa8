import { refuse } from './error.ts';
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
import type { RootedGraph } from './graph.ts';

/**
 * Reads what `encodeGraph` wrote. An edge can only name a node that has been read to its end, so
 * no input gives a graph that loops or points outside itself.
 */
export function decodeGraph(bytes: Uint8Array, header: Header, letterCount: number): RootedGraph {
  const { cells, longest, size, streams, vowels } = header;
  const graph = new Int32Array(cells);
  // For each node, the words below it times 128, plus the length of the longest.
  const measures = new Int32Array(cells);
  const openEdges = new Int32Array(longest * 32);
  const lists = [...Array(LIST_COUNT)].map((): number[] => []);
  lists[FULL_LIST].push(0);
  const cursors = new Int32Array(STREAM_COUNT);
  for (let i = 1; i < STREAM_COUNT; i++) cursors[i] = cursors[i - 1] + streams[i - 1];
  let used = 1;

  const read = (stream: number): number => bytes[cursors[stream]++];

  // A byte holds the flags of four edges. A set bit above those that are left marks their end.
  const flagsLeft = new Int32Array(STREAM_COUNT);
  function readFlags(stream: number): number {
    const flags = flagsLeft[stream] > 1 ? flagsLeft[stream] : read(stream) | 256;
    flagsLeft[stream] = flags >> 2;
    return flags;
  }

  function readListed(list: number[]): number {
    const { length } = list;
    let rank = length > 1 ? read(rankStream(length)) : 0;
    if (rank >= SMALL_RANKS) {
      rank -= SMALL_RANKS;
      for (let left = lowBitCount(length); left > 0; left -= 8) {
        const bits = Math.min(left, 8);
        rank = (rank << bits) | read(lowBitsStream(bits));
      }
      rank += SMALL_RANKS;
    }
    if (!(rank < length)) refuse('damaged');
    // Moving halfway to the front keeps common nodes at small ranks.
    const edge = list[rank];
    list[rank] = list[rank >> 1];
    list[rank >> 1] = edge;
    return edge;
  }

  function readNode(depth: number, before: number): number {
    if (depth >= longest) refuse('damaged');
    const room = roomAt(depth, longest);
    let stream = before;
    let end = depth * 32;
    let letters = 0;
    let words = 0;
    let height = 0;
    let code;
    do {
      code = read(stream);
      const letter = code & 31;
      let place = code >> PLACE_SHIFT;
      const flags = place < IN_FULL_LIST ? USED_AGAIN : readFlags(flagStream(place));
      let edge =
        place < NEW_NODE
          ? readListed(lists[listIndex(place, letter, before, room)])
          : readNode(depth + 1, letter);
      if (place >= IN_FULL_LIST) edge = (edge & ~ENDS_WORD) | (flags & ENDS_WORD);
      if (!edge || letters >> letter || letter >= letterCount) refuse('damaged');
      if (flags & USED_AGAIN) {
        while (place--) lists[listIndex(place, letter, before, room)].push(edge);
      }
      const measure = measures[edge >> 1];
      words += (measure >> 7) + (edge & ENDS_WORD);
      height = Math.max(height, measure & 127);
      letters |= 1 << letter;
      openEdges[end++] = edge;
      stream = nextEdgeStream(letter, before, vowels);
    } while (!(code & LAST_EDGE));

    const node = used;
    graph[used++] = letters;
    for (let open = depth * 32; open < end; open++) graph[used++] = openEdges[open];
    if (used > cells || words > size || depth + height >= longest) refuse('damaged');
    measures[node] = (words << 7) + height + 1;
    return node * 2;
  }

  const root = size && readNode(0, 0);
  if (used !== cells || measures[root >> 1] !== size * 128 + longest) refuse('damaged');
  return { graph, root };
}
