import { withWords } from '../../lexicon/with-words.ts';
import { dealBoard } from '../deal.ts';
import type { Rules } from '../game.ts';
import { isCell, refusal } from '../move.ts';
import { cellsOf, holds, pointsOf } from './candidate.ts';
import { CELLS, freeCells, gridOf, marksOf, SIDE } from './grid.ts';
import type { SoloOutcome, SoloPosition, Swap } from './types.ts';
import { candidatesOf, chooseWords, SHORTEST_WORD, STEPS } from './words.ts';

export const soloRules: Rules<SoloPosition, SoloOutcome> = {
  title: 'Sóló',
  wordLengths: [SHORTEST_WORD, SIDE],
  deal: (seed, { letters }) => dealBoard(letters, seed),

  play(position, move, lexicon) {
    const { from, to } = (move ?? {}) as Partial<Swap>;
    if (!isCell(from, CELLS) || !isCell(to, CELLS) || from === to) return refusal('not-a-move');
    const grid = gridOf(position, lexicon.letters);
    if (grid.marks[from] || grid.marks[to]) return refusal('not-free');

    const letterAt = (cell: number): string =>
      position.board[cell === from ? to : cell === to ? from : cell];
    const counted = withWords(lexicon, position.theme).only('solo');
    const chosen = chooseWords(candidatesOf(grid, counted, from, to, STEPS), from, to);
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
