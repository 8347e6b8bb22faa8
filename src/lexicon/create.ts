import { toLetters } from './alphabets/alphabet.ts';
import { holdsWord, type RootedGraph } from './graph.ts';
import type { Lexicon } from './lexicon.ts';
import { wordsIn } from './words-in.ts';

type Contents = Omit<Lexicon, 'has' | 'kind' | 'countsInSolo' | 'only' | 'words'>;

/** Gives a dictionary's labels and graphs their look-ups. */
export function createLexicon(contents: Contents, only: Lexicon['only']): Lexicon {
  const { letters } = contents;
  const isIn = (words: RootedGraph, word: string): boolean =>
    holdsWord(words, letters.upperCase, toLetters(word, letters));
  return {
    ...contents,
    only,
    has: (word) => isIn(contents, word),
    kind(word) {
      if (!isIn(contents, word)) return undefined;
      if (isIn(only('everyday'), word)) return 'everyday';
      return isIn(only('coarse'), word) ? 'coarse' : 'rare';
    },
    countsInSolo: (word) => isIn(only('solo'), word),
    words: () => wordsIn(contents, letters.upperCase),
  };
}
