import type { Alphabet, LexiconIdentity } from './alphabets/alphabet.ts';
import type { RootedGraph } from './graph.ts';

/** Coarse words may score when a player makes them, but the product never chooses to show one. */
export type WordKind = 'everyday' | 'rare' | 'coarse';

/** A part of a dictionary: the words of one kind, or those that Sóló counts. */
export type WordGroup = 'everyday' | 'coarse' | 'solo';

/** How many words of each kind Sóló leaves out. It counts every everyday word. */
export type Uncounted = Record<'rare' | 'coarse', number>;

/** An editor's changes to a dictionary. */
export interface Amendments {
  /** Sóló counts these, also those that the dictionary had as too rare. */
  add: string[];
  /** Left out, even if added. */
  block: string[];
}

export interface Lexicon extends LexiconIdentity, RootedGraph {
  /** The alphabet that `alphabet` names. */
  letters: Alphabet;
  /** Whom the words come from, as plain text for the instructions. May be empty. */
  credit: string;
  /** The number of words. */
  size: number;
  uncounted: Uncounted;
  /** All that `amendLexicon` has changed, in capitals, so that a later edition can be amended alike. */
  amendments: Amendments;
  /** Takes either case, composed or not, as the next two do. */
  has(word: string): boolean;
  /** Undefined for what is no word. With no marks in the file, every word is everyday. */
  kind(word: string): WordKind | undefined;
  /** False for what is no word, and for a word that is too rare or obscene. */
  countsInSolo(word: string): boolean;
  /** The graph of a part of the words, for searches. It is made at the first call. */
  only(group: WordGroup): RootedGraph;
  /** Every word in capitals, in the alphabet's order. */
  words(): Iterable<string>;
}
