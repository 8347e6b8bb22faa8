// Four swaps in a corner of the board: a word, one backwards, a crossing, and a stuck letter.
import { repeatLetters } from '../deal.ts';
import { run, squareArea } from '../lesson.ts';
import { soloDefinition } from './definition.ts';
import { CELLS, SIDE } from './grid.ts';
import type { SoloPosition } from './types.ts';
import type { Swap } from '../move.ts';
import type { Layout, LessonPlan } from '../lesson-plan.ts';

const AREA = squareArea(0, 5, SIDE);
/** In none of the words. The last swap leaves a letter stuck here. */
const LONE_CELL = 30;

const layoutOf = (across: number, down: number): Layout => [
  run(10, 1, across),
  run(44, -1, across),
  run(1, SIDE, down),
  run(4, SIDE, down),
];

export const soloLesson: LessonPlan<SoloPosition, Swap> = {
  area: AREA,
  layouts: [layoutOf(4, 3), layoutOf(3, 3), layoutOf(4, 4)],

  draft(layout, letters, lexicon, random) {
    const [first, backwards, crossing, last] = layout;
    // A swap within one word is the simplest that leaves no letter stuck.
    const swaps = [
      { from: first[0], to: first[2] },
      { from: backwards[2], to: backwards[1] },
      { from: crossing[0], to: crossing[2] },
      { from: last[1], to: LONE_CELL },
    ];
    const set = repeatLetters(lexicon.letters, lexicon.letters.soloCounts);
    const cells = run(0, 1, CELLS);
    const board = cells.map((cell) => letters.get(cell) ?? set[random(set.length)]);
    for (const { from, to } of swaps) [board[from], board[to]] = [board[to], board[from]];
    // A stuck letter is an edge of the board, so no word can reach out of the area.
    const stuck = cells.filter((cell) => !AREA.cells.includes(cell));
    return {
      opening: { ...soloDefinition.open(board.join('')), stuck },
      steps: swaps.map((move, index) => ({ move, words: [layout[index]] })),
    };
  },
};
