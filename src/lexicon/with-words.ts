import { toLetters } from './alphabets/alphabet.ts';
import { createLexicon } from './create.ts';
import { MAX_WORD_LENGTH } from './format.ts';
import { countBits, follow, lettersAfter, type RootedGraph } from './graph.ts';
import type { Lexicon } from './lexicon.ts';

/** A copy of the graph with more words, each given by its letters' numbers. */
function addWords({ graph, root }: RootedGraph, words: number[][]): RootedGraph {
  const mostCellsOfANode = 33;
  const grown = new Int32Array(graph.length + words.flat().length * mostCellsOfANode);
  grown.set(graph);
  let used = graph.length;

  // Nodes are shared between words, so those along a new word are copied, not changed.
  function add(edge: number, [letter, ...rest]: number[]): number {
    if (letter === undefined) return edge | 1;
    const bit = 1 << letter;
    const letters = lettersAfter(grown, edge);
    const first = (edge >> 1) + 1;
    const edges = [...grown.subarray(first, first + countBits(letters))];
    const next = add(follow(grown, edge, letter), rest);
    edges.splice(countBits(letters & (bit - 1)), letters & bit ? 1 : 0, next);
    const node = used;
    grown.set([letters | bit, ...edges], node);
    used += 1 + edges.length;
    return node * 2 + (edge & 1);
  }

  return { graph: grown, root: words.reduce(add, root) };
}

/** Every move of a game asks for the same words. */
const latest = new WeakMap<Lexicon, { key: string; view: Lexicon }>();

/**
 * The dictionary with a special's theme words, which count in Sóló and are everyday unless coarse.
 * Its name and edition stay. What the alphabet cannot spell is passed over.
 */
export function withWords(lexicon: Lexicon, words: readonly string[] = []): Lexicon {
  if (!words.length) return lexicon;
  const key = JSON.stringify(words);
  const last = latest.get(lexicon);
  if (last?.key === key) return last.view;

  const { letters } = lexicon;
  const numbered = (list: readonly string[]): number[][] =>
    list
      .map((word) => [...toLetters(word, letters)].map((each) => letters.upperCase.indexOf(each)))
      .filter((word) => word.length && word.length <= MAX_WORD_LENGTH && !word.includes(-1));
  const decent = words.filter((word) => lexicon.kind(word) !== 'coarse');
  const groups = {
    everyday: addWords(lexicon.only('everyday'), numbered(decent)),
    coarse: lexicon.only('coarse'),
    solo: addWords(lexicon.only('solo'), numbered(words)),
  };
  const contents = { ...lexicon, ...addWords(lexicon, numbered(words)) };
  const view = createLexicon(contents, (group) => groups[group]);
  latest.set(lexicon, { key, view });
  return view;
}
