import type { Alphabet, LexiconIdentity } from '../alphabets/alphabet.ts';
import type { RootedGraph } from './graph.ts';

/** Coarse words score when a player makes them, but the product never chooses to show one. */
export type WordKind = 'everyday' | 'rare' | 'coarse';

export interface Lexicon extends LexiconIdentity, RootedGraph {
  /** The alphabet that `alphabet` names. */
  letters: Alphabet;
  /** Whom the words come from, as plain text for the instructions. May be empty. */
  credit: string;
  /** The number of words. */
  size: number;
  /** Takes either case, composed or not. */
  has(word: string): boolean;
  /** Every word in capitals, in the alphabet's order. */
  words(): Iterable<string>;
}
