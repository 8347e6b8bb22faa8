import type { Lexicon } from '../lexicon/lexicon.ts';

/** Which words a chosen move may score: only everyday ones, or all that are not coarse. */
export interface Advice {
  words: 'everyday' | 'all';
}

/** Whether a chosen move may score this word of the dictionary. With no advice, any word will do. */
export function isAdvisable(word: string, lexicon: Lexicon, advice?: Advice): boolean {
  if (!advice) return true;
  const kind = lexicon.kind(word);
  return advice.words === 'all' ? kind !== 'coarse' : kind === 'everyday';
}
