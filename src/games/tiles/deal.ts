import { repeatLetters, shuffleSet } from '../deal.ts';
import type { Rules } from '../rules.ts';
import { BLANK } from './layout.ts';

export const deal: Rules['deal'] = (seed, { letters }) => {
  const set = repeatLetters(letters, letters.tileCounts) + BLANK + BLANK;
  return shuffleSet(set, 'tiles', letters, seed);
};
