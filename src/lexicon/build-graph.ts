import { LexiconError } from './error.ts';
import { MAX_CELLS, MAX_WORD_LENGTH } from './format.ts';
import { countBits, type RootedGraph } from './graph.ts';
import { RunPool } from './run-pool.ts';
import type { WordSet } from './word-set.ts';

/** The minimal graph of the words, made in one pass over them in order (Daciuk et al., 2000). */
export function buildGraph(words: WordSet): RootedGraph {
  const nodes = new RunPool((length) => new Int32Array(length));
  // The nodes along the latest word, which may still gain letters.
  const open = Array.from({ length: MAX_WORD_LENGTH + 1 }, () => new Int32Array(33));
  let depth = 0;

  function store(node: Int32Array<ArrayBuffer>): number {
    const edge = nodes.intern(node, countBits(node[0]) + 1) * 2;
    if (nodes.length > MAX_CELLS) {
      const limit = MAX_CELLS.toLocaleString('en');
      throw new LexiconError('too-large', `The words need a graph of more than ${limit} cells.`);
    }
    return edge;
  }

  function closeDownTo(shared: number): void {
    for (; depth > shared; depth--) {
      const parent = open[depth - 1];
      parent[countBits(parent[0])] += store(open[depth]);
    }
  }

  store(open[0]);
  words.forEachSorted((letters, length) => {
    let shared = 0;
    while (shared < depth && 31 - Math.clz32(open[shared][0]) === letters[shared]) shared++;
    closeDownTo(shared);
    for (; depth < length; depth++) {
      const node = open[depth];
      node[0] |= 1 << letters[depth];
      node[countBits(node[0])] = depth === length - 1 ? 1 : 0;
      open[depth + 1][0] = 0;
    }
  });
  closeDownTo(0);
  const root = store(open[0]);
  return { graph: nodes.cells.subarray(0, nodes.length), root };
}
