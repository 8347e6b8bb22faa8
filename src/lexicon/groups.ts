import { countBits, endsWord, type RootedGraph } from './graph.ts';
import type { Uncounted, WordGroup } from './lexicon.ts';
import { COARSE, decodeMarks, EVERYDAY, kindIn, UNCOUNTED } from './mark-coding.ts';

export type Groups = Record<WordGroup, RootedGraph>;

const HAS_MARK: Record<WordGroup, (mark: number) => boolean> = {
  everyday: (mark) => mark === EVERYDAY,
  coarse: (mark) => kindIn(mark) === COARSE,
  solo: (mark) => mark < UNCOUNTED,
};

/** The graph of each group of words. With no coded marks, every word is everyday. */
export function splitIntoGroups(
  words: RootedGraph,
  counts: { size: number; uncounted: Uncounted },
  codedMarks: Uint8Array,
): Groups {
  const whole = words.graph;
  if (!codedMarks.length)
    return { everyday: words, coarse: { graph: whole, root: 0 }, solo: words };
  const marks = decodeMarks(words, counts, codedMarks);
  // New nodes follow the whole graph's, so that a branch that loses no word needs no copy.
  const added: number[] = [];
  const openEdges: number[] = [];

  function select(isWanted: (mark: number) => boolean): number {
    let rank = 0;
    function selectFrom(edge: number): number {
      const ends = endsWord(edge) && isWanted(marks[rank++]) ? 1 : 0;
      const node = edge >> 1;
      let kept = 0;
      let isWhole = true;
      for (let letters = whole[node], cell = node + 1; letters; letters &= letters - 1, cell++) {
        const next = selectFrom(whole[cell]);
        isWhole &&= next === whole[cell];
        if (!next) continue;
        kept |= letters & -letters;
        openEdges.push(next);
      }
      if (!kept) return ends;
      const start = isWhole ? node : whole.length + added.length;
      const firstEdge = openEdges.length - countBits(kept);
      if (!isWhole) added.push(kept, ...openEdges.slice(firstEdge));
      while (openEdges.length > firstEdge) openEdges.pop();
      return start * 2 + ends;
    }
    return selectFrom(words.root);
  }

  const roots = [HAS_MARK.everyday, HAS_MARK.coarse, HAS_MARK.solo].map(select);
  const graph = new Int32Array(whole.length + added.length);
  graph.set(whole);
  graph.set(added, whole.length);
  const [everyday, coarse, solo] = roots.map((root) => ({ graph, root }));
  return { everyday, coarse, solo };
}
