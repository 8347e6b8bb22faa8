import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import { cellsOf, stepOf } from './candidate.ts';
import { gridOf, markOf, STUCK, swapLetters, type Grid } from './grid.ts';
import { stuckCellOf, type FoundSwap } from './swaps.ts';
import type { SoloPosition } from './types.ts';
import type { Swap } from '../move.ts';

export interface Plan {
  /** What the moves add to the score. */
  points: number;
  moves: Swap[];
}

/** Some moves, and the board that they lead to. */
export interface Variation extends Grid, Plan {
  /** How hard the board looks to finish, once the search has judged it. */
  cost: number;
}

export const startVariation = (position: SoloPosition, letters: Letters): Variation => ({
  ...gridOf(position, letters),
  points: 0,
  moves: [],
  cost: 0,
});

/** A copy of the variation with one more move. */
export function playSwap(variation: Variation, swap: FoundSwap): Variation {
  const { from, to, points, word, other } = swap;
  const next: Variation = {
    letters: [...variation.letters],
    marks: [...variation.marks],
    points: variation.points + points,
    moves: [...variation.moves, { from, to }],
    cost: 0,
  };
  swapLetters(next, from, to);
  for (const each of [word, other]) {
    for (const cell of cellsOf(each)) next.marks[cell] |= markOf(stepOf(each));
  }
  const stuck = stuckCellOf(swap);
  if (stuck >= 0) next.marks[stuck] = STUCK;
  return next;
}
