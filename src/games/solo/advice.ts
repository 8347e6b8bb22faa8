import type { Lexicon } from '../../lexicon/lexicon.ts';
import { isAdvisable, type Advice } from '../advice.ts';
import { cellsOf } from './candidate.ts';
import type { Grid } from './grid.ts';
import type { FoundSwap } from './swaps.ts';

/** The words that a swap will score, spelled out. `grid` is the board before the swap. */
export function textsOf({ letters }: Grid, swap: FoundSwap, lexicon: Lexicon): string[] {
  const { from, to, word, other } = swap;
  const letterAt = (cell: number): string =>
    lexicon.letters.upperCase[letters[cell === from ? to : cell === to ? from : cell]];
  return [word, other].filter(Boolean).map((each) => cellsOf(each).map(letterAt).join(''));
}

export const followsAdvice = (
  grid: Grid,
  swap: FoundSwap,
  lexicon: Lexicon,
  advice?: Advice,
): boolean =>
  !advice || textsOf(grid, swap, lexicon).every((text) => isAdvisable(text, lexicon, advice));
