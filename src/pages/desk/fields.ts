// Reads what the editor types.
import { toLetters, type Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { Lengths } from '../../lexicon/shipped.ts';
import { t } from './texts.ts';

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export function readWords(text: string, alphabet: Letters): string[] {
  const words = text.replace(/\p{Cf}/gu, '').match(/[^\s,;+]+/g) ?? [];
  return [...new Set(words.map((word) => toLetters(word, alphabet)))];
}

/** Why no board could spell a word, if none could. */
export function findWordFault(
  word: string,
  alphabet: Letters,
  { shortest, longest }: Lengths,
): string | undefined {
  const foreign = [...word].find((letter) => !alphabet.upperCase.includes(letter));
  if (foreign) return t('foreignLetter', word, foreign);
  const fits = word.length >= shortest && word.length <= longest;
  return fits ? undefined : t('wordLength', word, shortest, longest);
}
