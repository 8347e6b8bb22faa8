// Reads what the editor types.
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { Lengths } from '../../lexicon/shipped.ts';
import { t } from './texts.ts';

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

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
