// The facts of tile solitaire that both the rules and the screen need.

export const SIDE = 15;
export const RACK_SIZE = 7;
export const STAR = 112;
export const MAX_EXCHANGES = 3;

const VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

/**
 * A blank, as `?` or as a lower-case letter, is worth nothing. The range is tested first because
 * reading an array at a negative index is slow.
 */
export const tileValue = (tile: string): number =>
  tile < 'A' || tile > 'Z' ? 0 : VALUES[tile.charCodeAt(0) - 65];

/** The rack tile that a letter on the board came from. */
export const tileOf = (letter: string): string => (letter > 'Z' ? '?' : letter);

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
