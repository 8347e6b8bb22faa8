import { readLabels } from './labels.ts';

/** Chance seldom makes a word of this length, so it is enough that it looks like a known one's form. */
const INFLECTED_LENGTH = 5;

const ENDINGS = 'a e s t de en er es et ne te'.split(' ');

/** The short words that Sóló counts beside the everyday ones. */
export function familiarWords(words: string[], everyday: string[]): string[] {
  const known = new Set([...everyday, ...readLabels('familiar')]);
  function isFormOfKnown(word: string): boolean {
    const stems = ENDINGS.filter((ending) => word.endsWith(ending)).map((ending) =>
      word.slice(0, -ending.length),
    );
    return stems.some((stem) => known.has(stem) || known.has(`${stem}e`));
  }
  return words.filter(
    (word) => known.has(word) || (word.length === INFLECTED_LENGTH && isFormOfKnown(word)),
  );
}
