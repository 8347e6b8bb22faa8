// The facts of tile solitaire that both the rules and the screen need.
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';

export const SIDE = 15;
export const RACK_SIZE = 7;
export const STAR = 112;
export const MAX_EXCHANGES = 3;

/** A blank on a rack or in the bag. On the board it is the small letter that it stands for. */
export const BLANK = '?';

/** A blank, on a rack or on the board, is worth nothing. */
export function tileValue(tile: string, { upperCase, tileValues }: Letters): number {
  const letter = upperCase.indexOf(tile);
  return letter < 0 ? 0 : tileValues[letter];
}

/** The rack tile that a letter on the board came from. */
export const tileOf = (letter: string, { lowerCase }: Letters): string =>
  lowerCase.includes(letter) ? BLANK : letter;

/** `d` and `t` double and triple a letter, `D` and `T` a word. */
export type Premium = '.' | 'd' | 't' | 'D' | 'T';

const CORNER = [
  'T..d...T',
  '.D...t..',
  '..D...d.',
  'd..D...d',
  '....D...',
  '.t...t..',
  '..d...d.',
  'T..d...D',
];

const mirrored = (index: number): number => Math.min(index, SIDE - 1 - index);

export const premiumAt = (cell: number): Premium =>
  CORNER[mirrored(Math.floor(cell / SIDE))][mirrored(cell % SIDE)] as Premium;
