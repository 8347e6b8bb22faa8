import { endsWord, follow, lettersAfter, type RootedGraph } from './graph.ts';

/** Every word, spelt with the given letters and in their order. */
export function* wordsIn({ graph, root }: RootedGraph, letters: string): Generator<string> {
  const edges = [root];
  const starts = [''];
  while (edges.length) {
    const edge = edges.pop()!;
    const start = starts.pop()!;
    if (endsWord(edge)) yield start;
    // The last letter goes on the stack first.
    for (let left = lettersAfter(graph, edge); left;) {
      const letter = 31 - Math.clz32(left);
      left ^= 1 << letter;
      edges.push(follow(graph, edge, letter));
      starts.push(start + letters[letter]);
    }
  }
}
