import { shuffleSet } from '../deal.ts';

export const deal = (seed, { letters }) =>
  shuffleSet(letters.upperCase, 'claim', letters, seed).slice(0, 9);
