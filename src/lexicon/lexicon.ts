import type { Alphabet, LexiconIdentity } from './alphabets/alphabet.ts';
import type { RootedGraph } from './graph.ts';

/** Coarse words score when a player makes them, but the product never chooses to show one. */
export type WordKind = 'everyday' | 'rare' | 'coarse';

/** What it takes to deal a game and to judge its moves. */
export interface BareLexicon extends LexiconIdentity, RootedGraph {
  /** The alphabet that `alphabet` names. */
  letters: Alphabet;
  /** Whom the words come from, as plain text for the instructions. May be empty. */
  credit: string;
  /** The number of words. */
  size: number;
  /** Takes either case, composed or not. */
  has(word: string): boolean;
}

export interface Lexicon extends BareLexicon {
  /** Undefined for what is no word. With no marks in the file, every word is everyday. */
  kind(word: string): WordKind | undefined;
  /** The graph of one kind of word, for searches. It is made at the first call. */
  only(kind: 'everyday' | 'coarse'): RootedGraph;
  /** Every word in capitals, in the alphabet's order. */
  words(): Iterable<string>;
}
