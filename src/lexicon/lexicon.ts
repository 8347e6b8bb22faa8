import type { LexiconIdentity } from '../model/alphabets.ts';
import type { RootedGraph } from './graph.ts';

export interface Lexicon extends LexiconIdentity, RootedGraph {
  /** Whom the words come from, as plain text for the instructions. May be empty. */
  credit: string;
  /** The number of words. */
  size: number;
  /** Takes either case, composed or not. */
  has(word: string): boolean;
  /** Every word in capitals, in the alphabet's order. */
  words(): Iterable<string>;
}
