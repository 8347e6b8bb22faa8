import type { Alphabet } from './alphabet.ts';

// Every deal ever shared follows from these letters and counts, so they must never change.
export const english: Alphabet = {
  name: 'en',
  upperCase: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  lowerCase: 'abcdefghijklmnopqrstuvwxyz',
  folds: {},
  soloCounts: [9, 2, 3, 4, 11, 2, 3, 3, 6, 1, 2, 5, 3, 5, 6, 3, 1, 7, 9, 5, 4, 1, 1, 1, 2, 1],
  tileCounts: [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1],
  tileValues: [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
};
