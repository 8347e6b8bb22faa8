import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Advice } from '../advice.ts';
import type { Swap } from '../move.ts';
import type { Position } from '../position.ts';
import type { Random } from '../random.ts';
import type { Solver } from '../solver.ts';
import { followsAdvice, leavesOffence } from './advice.ts';
import { freeCells, gridOf, marksOf } from './grid.ts';
import { planGame } from './plan.ts';
import { scoringSwaps, stuckCellOf, type ScoringSwap } from './swaps.ts';

/**
 * The swap that scores most. Of equals it takes one that leaves nothing offensive to read, if there
 * is advice; then one that sticks no letter; then the first.
 */
export function bestSwap(
  position: Position,
  lexicon: Lexicon,
  advice?: Advice,
): ScoringSwap | undefined {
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

function randomSwap(position: Position, _: Lexicon, random: Random): Swap | undefined {
  const free = freeCells(marksOf(position));
  if (free.length < 2) return undefined;
  const [from] = free.splice(random(free.length), 1);
  return { from, to: free[random(free.length)] };
}

export const soloSolver: Solver = {
  best(position, lexicon, advice) {
    const swap = bestSwap(position, lexicon, advice);
    return swap && { from: swap.from, to: swap.to };
  },
  *plan(position, lexicon, advice, theme) {
    return (yield* planGame(position, lexicon, advice, theme)).moves;
  },
  chance: { games: 32, move: randomSwap },
  loadLesson: async () => (await import('./lesson.ts')).soloLesson,
  loadComposer: async () => (await import('./compose.ts')).composeBoard,
};
