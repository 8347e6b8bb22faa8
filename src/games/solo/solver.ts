import type { Lexicon } from '../../lexicon/lexicon.ts';
import { withWords } from '../../lexicon/with-words.ts';
import type { Advice } from '../advice.ts';
import { followsAdvice, leavesOffence } from './advice.ts';
import { gridOf } from './grid.ts';
import { scoringSwaps, stuckCellOf, type ScoringSwap } from './swaps.ts';
import type { SoloPosition } from './types.ts';

/**
 * The swap that scores most. Of equals it takes one that leaves nothing offensive to read, if there
 * is advice; then one that sticks no letter; then the first.
 */
export function bestSwap(
  position: SoloPosition,
  dictionary: Lexicon,
  advice?: Advice,
): ScoringSwap | undefined {
  const lexicon = withWords(dictionary, position.theme);
  const grid = gridOf(position, lexicon.letters);
  let best: ScoringSwap | undefined;
  let bestWorth = 0;
  for (const swap of scoringSwaps(grid, lexicon)) {
    const { from, to, points } = swap;
    const worthIfClean = points * 4 + 2 + (stuckCellOf(swap) < 0 ? 1 : 0);
    if (worthIfClean <= bestWorth || !followsAdvice(grid, swap, lexicon, advice)) continue;
    const worth = worthIfClean - (advice && leavesOffence(grid, swap, lexicon) ? 2 : 0);
    if (worth > bestWorth) {
      bestWorth = worth;
      best = { from, to, points };
    }
  }
  return best;
}
