import type { Alphabet } from './alphabet.ts';

// Every deal ever shared follows from these letters and counts, so they must never change.
export const norwegian: Alphabet = {
  name: 'nb',
  upperCase: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ',
  lowerCase: 'abcdefghijklmnopqrstuvwxyzæøå',
  folds: { À: 'A', Ç: 'C', È: 'E', É: 'E', Ê: 'E', Ò: 'O', Ó: 'O', Ô: 'O' },
  soloCounts: [
    8, 2, 1, 3, 13, 2, 3, 1, 5, 1, 5, 6, 3, 6, 4, 3, 1, 7, 6, 7, 3, 2, 1, 1, 1, 1, 1, 2, 1,
  ],
  tileCounts: [
    8, 2, 1, 3, 14, 2, 3, 1, 5, 1, 5, 6, 3, 6, 4, 3, 0, 7, 6, 7, 3, 2, 0, 0, 2, 0, 1, 2, 1,
  ],
  tileValues: [
    1, 3, 10, 2, 1, 3, 2, 4, 1, 4, 1, 1, 2, 1, 2, 2, 10, 1, 1, 1, 2, 3, 10, 10, 3, 10, 8, 3, 4,
  ],
};
