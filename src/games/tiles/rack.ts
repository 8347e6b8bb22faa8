import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import { BLANK } from './layout.ts';

/** Added to a letter's number when a blank stands for it. */
export const AS_BLANK = 32;

/** A rack as the searches count it. */
export interface CountedRack {
  /** How many tiles of each letter. */
  counts: number[];
  /** The letters that it has tiles of, as a bit mask. */
  held: number;
  blanks: number;
}

export function countRack(rack: string, { upperCase }: Letters): CountedRack {
  const counted = { counts: Array<number>(32).fill(0), held: 0, blanks: 0 };
  for (const tile of rack) {
    if (tile === BLANK) counted.blanks++;
    else {
      const letter = upperCase.indexOf(tile);
      counted.counts[letter]++;
      counted.held |= 1 << letter;
    }
  }
  return counted;
}
