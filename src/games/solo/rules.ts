import { refuse, type Swap } from '../move.ts';
import { isCell } from '../cells.ts';
import { dealLetters } from '../deal.ts';
import type { Rules } from '../rules.ts';
import { cellsOf, holds, pointsOf } from './candidate.ts';
import { CELLS, freeCells, gridOf, marksOf } from './grid.ts';
import { scoringSwaps, strandedBy } from './swaps.ts';
import { candidatesOf, chooseWords, STEPS } from './words.ts';

export const soloRules: Rules = {
  deal: (seed, { alphabet }) => dealLetters('solo', alphabet, seed),

  play(position, move, lexicon) {
    const { from, to } = (move ?? {}) as Partial<Swap>;
    if (!isCell(from, CELLS) || !isCell(to, CELLS) || from === to) return refuse('not-a-move');
    const grid = gridOf(position, lexicon.alphabet);
    if (grid.marks[from] || grid.marks[to]) return refuse('not-free');

    const letterAt = (cell: number): string =>
      position.board[cell === from ? to : cell === to ? from : cell];
    const chosen = chooseWords(candidatesOf(grid, lexicon, from, to, STEPS), from, to);
    return {
      move: { from, to },
      points: pointsOf(grid.marks, ...chosen),
      words: chosen
        .filter(Boolean)
        .map(cellsOf)
        .map((cells) => ({ text: cells.map(letterAt).join(''), cells })),
      changes: [from, to].map((cell) => ({ cell, letter: letterAt(cell) })),
      stuck: [from, to]
        .filter((cell) => !chosen.some((word) => holds(word, cell)))
        .sort((a, b) => a - b),
    };
  },

  ending: (position) => (freeCells(marksOf(position)).length < 2 ? 'full' : undefined),

  best(position, lexicon) {
    let best: Swap | undefined;
    let bestWorth = 0;
    for (const swap of scoringSwaps(gridOf(position, lexicon.alphabet), lexicon)) {
      // Of two moves with equal points, the one that leaves no letter stuck is better.
      const worth = swap.points * 2 + (strandedBy(swap) < 0 ? 1 : 0);
      if (worth > bestWorth) {
        bestWorth = worth;
        best = { from: swap.from, to: swap.to };
      }
    }
    return best;
  },
};
