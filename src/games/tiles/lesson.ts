// Three plays in the middle of the board: over the star, over a premium, and with a cross-word.
import { run, squareArea } from '../lesson.ts';
import { tilesDefinition } from './definition.ts';
import { SIDE, STAR } from './layout.ts';
import type { TilePosition } from './types.ts';
import type { TileMove } from '../move.ts';
import type { Layout, LessonPlan } from '../lesson-plan.ts';

const at = (row: number, column: number): number => STAR + row * SIDE + column;
const across = (row: number, column: number, length: number): number[] =>
  run(at(row, column), 1, length);
const down = (row: number, column: number, length: number): number[] =>
  run(at(row, column), SIDE, length);

/** In each: the last play's cross-word, the first play, the second, and the last play's own word. */
const LAYOUTS: Layout[] = [
  // The last play adds a letter to the end of the first word, or to its start.
  [across(0, -1, 4), across(0, -1, 3), down(0, -1, 3), down(-2, 2, 3)],
  [across(0, -1, 4), across(0, -1, 3), down(0, -1, 3), down(0, 2, 3)],
  [across(0, -2, 4), across(0, -1, 3), down(0, 1, 3), down(-2, -2, 3)],
  [across(0, -2, 5), across(0, -2, 4), down(-2, -1, 4), down(-2, 2, 4)],
  // One tile in the corner between the two makes two words of two letters.
  [down(0, 0, 2), across(0, -1, 3), down(0, -1, 3), across(1, -1, 2)],
];

export const tilesLesson: LessonPlan<TilePosition, TileMove> = {
  area: squareArea(at(-2, -2), 5, SIDE),
  layouts: LAYOUTS,

  draft([crossWord, first, second, last], letters) {
    const covered: number[] = [];
    const steps = [[first], [second], [last, crossWord]].map((words) => {
      const cells = words[0].filter((cell) => !covered.includes(cell));
      covered.push(...cells);
      const placement = cells.map((cell) => ({ cell, letter: letters.get(cell) as string }));
      const rack = placement.map(({ letter }) => letter).join('');
      return { move: { placement }, words, given: { rack } };
    });
    return { opening: tilesDefinition.open(''), steps };
  },
};
