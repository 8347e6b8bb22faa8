import type { WordGraph } from './graph.ts';

/** Builds the minimal graph of words that come as letter numbers, sorted and without doubles. */
export function buildGraph(words: Iterable<ArrayLike<number>>): { graph: WordGraph; root: number } {
  const cells = [0];
  const known = new Map<string, number>([['0', 0]]);
  // The nodes along the latest word, which may still gain letters.
  const open: number[][] = [[0]];

  const closeDownTo = (depth: number): void => {
    while (open.length > depth + 1) {
      const index = store(open.pop()!);
      const parent = open[open.length - 1];
      parent[parent.length - 1] += index * 2;
    }
  };
  const store = (node: number[]): number => {
    const key = node.join();
    let index = known.get(key);
    if (index === undefined) {
      known.set(key, (index = cells.length));
      cells.push(...node);
    }
    return index;
  };

  for (const word of words) {
    let depth = 0;
    while (depth < open.length - 1 && 31 - Math.clz32(open[depth][0]) === word[depth]) depth++;
    closeDownTo(depth);
    for (; depth < word.length; depth++) {
      open[depth][0] |= 1 << word[depth];
      open[depth].push(depth === word.length - 1 ? 1 : 0);
      open.push([0]);
    }
  }
  closeDownTo(0);
  const root = store(open[0]) * 2;
  return { graph: Int32Array.from(cells), root };
}
