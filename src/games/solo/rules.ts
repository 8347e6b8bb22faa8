import { withWords } from '../../lexicon/with-words.ts';
import { dealBoard } from '../deal.ts';
import type { Rules } from '../game.ts';
import { isCell, refusal, type Swap } from '../move.ts';
import { cellsOf, holds, pointsOf } from './candidate.ts';
import { CELLS, freeCells, gridOf, marksOf, SIDE } from './grid.ts';
import { tooRareWord } from './too-rare.ts';
import type { SoloOutcome, SoloPosition } from './types.ts';
import { candidatesOf, chooseWords, SHORTEST_WORD, STEPS } from './words.ts';

export const soloRules: Rules<SoloPosition, SoloOutcome> = {
  title: 'Sóló',
  wordLengths: [SHORTEST_WORD, SIDE],
  counts: (word, lexicon) => lexicon.countsInSolo(word),
  deal: (seed, { letters }) => dealBoard(letters, seed),

  play(position, move, lexicon) {
    const { from, to } = (move ?? {}) as Partial<Swap>;
    if (!isCell(from, CELLS) || !isCell(to, CELLS) || from === to) return refusal('not-a-move');
    const grid = gridOf(position, lexicon.letters);
    if (grid.marks[from] || grid.marks[to]) return refusal('not-free');

    const letterAt = (cell: number): string =>
      position.board[cell === from ? to : cell === to ? from : cell];
    const themed = withWords(lexicon, position.theme);
    const chosen = chooseWords(candidatesOf(grid, themed.only('solo'), from, to, STEPS), from, to);
    const tooRare = tooRareWord(grid, { from, to }, chosen, themed);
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
      ...(tooRare && { tooRare }),
    };
  },

  ending: (position) => (freeCells(marksOf(position)).length < 2 ? 'full' : undefined),
};
