// A graph is stored depth first, as bytes dealt into streams by what came before them. Gzip gives
// each stream its own Huffman code, so native code does the entropy decoding.

// An edge starts with a byte: its letter, LAST_EDGE, and in the top two bits the place of its node.
export const LAST_EDGE = 32;
export const PLACE_SHIFT = 6;

// A node that was read earlier is named by its rank in the narrowest list that holds it: that of
// the latest two letters (place 0), of the latest letter (place 1), or of all shared nodes.
export const IN_FULL_LIST = 2;
export const NEW_NODE = 3;

// The flags of an edge to a new node, or to one in the full list.
export const ENDS_WORD = 1;
export const USED_AGAIN = 2;

/** Near the longest word's end only short endings fit, so each distance has its own statistics. */
const MAX_ROOM = 5;

export const roomAt = (depth: number, longest: number): number =>
  Math.min(longest - depth - 1, MAX_ROOM);

// Lists 0 to 31 are the letters' own; those of the pairs come after the full list.
export const FULL_LIST = 32;
export const LIST_COUNT = 6177;

export const listIndex = (place: number, letter: number, before: number, room: number): number =>
  place ? (place < IN_FULL_LIST ? letter : FULL_LIST) : 33 + room * 1024 + before * 32 + letter;

/** Ranks from here up are spread over a first byte and low bits. */
export const SMALL_RANKS = 128;

export const lowBitCount = (listLength: number): number => 25 - Math.clz32(listLength);

// A node's first edge is in stream 0 to 31, by the letter that leads to the node.
export const nextEdgeStream = (sibling: number, before: number, vowels: number): number =>
  32 + sibling * 2 + ((vowels >> before) & 1);
export const flagStream = (place: number): number => 94 + place;
export const rankStream = (listLength: number): number => 98 + Math.clz32(listLength * listLength);
export const lowBitsStream = (bits: number): number => 130 + bits;
export const STREAM_COUNT = 139;
