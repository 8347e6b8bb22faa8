import type { Alphabet } from './alphabet.ts';

// Every deal ever shared follows from these letters and counts, so they must never change.
export const icelandic: Alphabet = {
  name: 'is',
  upperCase: 'AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ',
  lowerCase: 'aábdðeéfghiíjklmnoóprstuúvxyýþæö',
  folds: {},
  soloCounts: [
    9, 2, 2, 2, 4, 4, 1, 3, 3, 2, 6, 2, 2, 4, 5, 3, 6, 2, 2, 2, 7, 5, 5, 5, 1, 2, 1, 1, 1, 2, 2, 2,
  ],
  tileCounts: [
    8, 3, 2, 2, 4, 3, 1, 3, 3, 2, 6, 2, 1, 3, 5, 3, 6, 2, 3, 2, 7, 6, 5, 5, 2, 1, 1, 1, 2, 1, 2, 1,
  ],
  tileValues: [
    1, 2, 3, 3, 2, 2, 5, 2, 2, 3, 1, 3, 4, 2, 1, 2, 1, 3, 2, 3, 1, 1, 1, 1, 3, 4, 9, 5, 3, 6, 2, 4,
  ],
};
