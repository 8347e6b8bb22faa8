import type { Alphabet } from './alphabet.ts';

// Every deal ever shared follows from these letters and counts, so they must never change.
export const norwegian: Alphabet = {
  name: 'nb',
  upperCase: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ',
  lowerCase: 'abcdefghijklmnopqrstuvwxyzæøå',
  folds: { À: 'A', Ç: 'C', È: 'E', É: 'E', Ê: 'E', Ò: 'O', Ó: 'O', Ô: 'O' },
  soloCounts: [
    8, 2, 1, 3, 10, 2, 3, 2, 4, 1, 5, 6, 3, 5, 4, 3, 1, 7, 6, 7, 4, 3, 1, 1, 2, 1, 1, 2, 2,
  ],
  tileCounts: [
    7, 2, 1, 4, 12, 2, 3, 2, 5, 1, 4, 6, 3, 6, 4, 2, 0, 7, 7, 7, 3, 2, 0, 0, 2, 0, 1, 3, 2,
  ],
  tileValues: [
    1, 3, 10, 2, 1, 3, 2, 4, 2, 6, 2, 1, 3, 1, 2, 3, 10, 1, 1, 1, 2, 3, 10, 10, 3, 10, 10, 3, 3,
  ],
};
