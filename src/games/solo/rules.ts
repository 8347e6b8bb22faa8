import { refusal, type Swap } from '../move.ts';
import { isCell } from '../cells.ts';
import type { Rules } from '../rules.ts';
import { cellsOf, holds, pointsOf } from './candidate.ts';
import { deal } from './deal.ts';
import { CELLS, freeCells, gridOf, marksOf, SIDE } from './grid.ts';
import { candidatesOf, chooseWords, SHORTEST_WORD, STEPS } from './words.ts';

export const soloRules: Rules = {
  title: 'Sóló',
  wordLengths: [SHORTEST_WORD, SIDE],
  deal,

  play(position, move, lexicon) {
    const { from, to } = (move ?? {}) as Partial<Swap>;
    if (!isCell(from, CELLS) || !isCell(to, CELLS) || from === to) return refusal('not-a-move');
    const grid = gridOf(position, lexicon.letters);
    if (grid.marks[from] || grid.marks[to]) return refusal('not-free');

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
};
