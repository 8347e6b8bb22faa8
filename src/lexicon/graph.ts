/**
 * A minimal acyclic word graph. A node is a bit mask of the letters that leave it, followed by one
 * edge for each, in alphabet order. An edge is its node's index times two, plus one if the letters
 * so far make a word. Index 0 holds the node with no letters, so edge 0 is a dead end.
 */
export type WordGraph = Int32Array;

export interface RootedGraph {
  graph: WordGraph;
  /** The edge that leads to the graph's first node. */
  root: number;
}

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the highest set bit, such as the last letter of a mask. */
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

export const endsWord = (edge: number): boolean => (edge & 1) === 1;

/** The letters that can come next, as a bit mask. */
export const lettersAfter = (graph: WordGraph, edge: number): number => graph[edge >> 1];

/** The edge for one more letter, by its number in the alphabet; 0 if no word goes on so. */
export function follow(graph: WordGraph, edge: number, letter: number): number {
  const node = edge >> 1;
  const letters = graph[node];
  return (letters >>> letter) & 1 ? graph[node + 1 + countBits(letters & ~(-1 << letter))] : 0;
}

/** Whether a graph has a word, which is spelt with these letters. */
export function holdsWord({ graph, root }: RootedGraph, letters: string, word: string): boolean {
  let edge = root;
  for (let at = 0; edge && at < word.length; at++) {
    const letter = letters.indexOf(word[at]);
    edge = letter < 0 ? 0 : follow(graph, edge, letter);
  }
  return endsWord(edge);
}
