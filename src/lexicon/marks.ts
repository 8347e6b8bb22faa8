import { holdsWord, type RootedGraph } from './graph.ts';
import type { Lexicon } from './lexicon.ts';
import { COARSE, EVERYDAY, RARE, UNCOUNTED } from './mark-coding.ts';

/** Nobody makes a longer word by accident, so Sóló counts those however rare they are. */
export const LONGEST_SHORT_WORD = 5;

/** Words in capitals, composed. */
export interface WordList {
  has(word: string): boolean;
}

export const MARK_NAMES = ['everyday', 'familiar', 'coarse', 'obscene'] as const;
export type MarkName = (typeof MARK_NAMES)[number];

const isInAny = (lists: WordList[], word: string): boolean => lists.some((list) => list.has(word));

const listOf = (words: RootedGraph, { letters }: Lexicon): WordList => ({
  has: (word) => holdsWord(words, letters.upperCase, word),
});

/** The lists that say what each word of a new dictionary is. A mark alone adds no word. */
export class Marks {
  /** With no list, all words are everyday. */
  readonly everyday: WordList[] = [];
  readonly coarse: WordList[] = [];
  /** Coarse, and not counted in Sóló. */
  readonly obscene: WordList[] = [];
  /** With any list, Sóló counts only the short words that are everyday or familiar. */
  readonly familiar: WordList[] = [];
  /** An editor's own words, which Sóló counts unless they are listed as obscene. */
  readonly added: WordList[] = [];
  /** What Sóló left out of the dictionaries that the words or marks come from. */
  readonly #uncounted: WordList[] = [];

  /** Takes one mark from a dictionary. Its coarse words bring along whether Sóló counts them. */
  borrow(name: MarkName, lexicon: Lexicon): void {
    const counted = listOf(lexicon.only('solo'), lexicon);
    const coarse = listOf(lexicon.only('coarse'), lexicon);
    if (name === 'everyday') this.everyday.push(listOf(lexicon.only('everyday'), lexicon));
    else if (name === 'familiar') this.familiar.push(counted);
    else {
      this.coarse.push(coarse);
      this.#uncounted.push({ has: (word) => coarse.has(word) && !counted.has(word) });
    }
  }

  /** Keeps all the marks of a dictionary whose words are taken. */
  inherit(lexicon: Lexicon): void {
    // Only with no marks do the everyday words have the whole graph's root.
    if (lexicon.only('everyday').root === lexicon.root) return;
    const all = listOf(lexicon, lexicon);
    const counted = listOf(lexicon.only('solo'), lexicon);
    this.coarse.push(listOf(lexicon.only('coarse'), lexicon));
    this.#uncounted.push({ has: (word) => !counted.has(word) && all.has(word) });
    for (const word of lexicon.words()) {
      if (lexicon.kind(word) === 'rare') return this.borrow('everyday', lexicon);
    }
  }

  /** The word's mark, as the file holds it. */
  markOf(word: string): number {
    if (isInAny(this.obscene, word)) return COARSE + UNCOUNTED;
    const kind = isInAny(this.coarse, word) ? COARSE : RARE;
    const isEveryday = !this.everyday.length || isInAny(this.everyday, word);
    if (kind === RARE && isEveryday) return EVERYDAY;
    return this.#countsInSolo(word, kind) ? kind : kind + UNCOUNTED;
  }

  #countsInSolo(word: string, kind: number): boolean {
    if (isInAny(this.added, word)) return true;
    const wasLeftOut = isInAny(this.#uncounted, word);
    if (!this.familiar.length || word.length > LONGEST_SHORT_WORD) return !wasLeftOut;
    return isInAny(this.familiar, word) && !(wasLeftOut && kind === COARSE);
  }
}
