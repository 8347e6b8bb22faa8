// The solver's guess at how hard a board will be to finish. Lower is better.
import type { RootedGraph } from '../../lexicon/graph.ts';
import { CELLS, FOREIGN, reach, SIDE, STUCK, type Grid } from './grid.ts';
import { forEachCandidate, STEPS } from './words.ts';

/** The cost of a letter that can never score. */
export const LOST = 1000;

/** The cost of a free cell, by the number of open three-cell runs that hold it. */
const CELL_COSTS = [LOST, 160, 80, 40, 20, 8, 0];

/** A free letter costs more, the fewer words it would make on this board. */
export function letterCosts(grid: Grid, free: number[], words: RootedGraph): number[] {
  const fits = Array<number>(FOREIGN + 1).fill(0);
  for (const cell of free) {
    for (const step of STEPS) {
      forEachCandidate(grid, words, cell, step, cell, -1, (_, letter) => fits[letter]++);
    }
  }
  return fits.map((count) => ((LOST * free.length) / (2 * free.length + 16 * count + 1)) | 0);
}

function runsThrough(marks: number[], cell: number, step: number): number {
  const neighbours = reach(marks, cell, step, 2) + reach(marks, cell, -step, 2);
  return neighbours && neighbours - 1;
}

/** The cost of a board. Each cell's share is left in `shares`, if that is given. */
export function costOf({ letters, marks }: Grid, costs: number[], shares?: number[]): number {
  let total = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    let share = marks[cell] === STUCK ? LOST : 0;
    if (!marks[cell]) {
      const runs = runsThrough(marks, cell, 1) + runsThrough(marks, cell, SIDE);
      share = costs[letters[cell]] + CELL_COSTS[runs];
    }
    shares?.push(share);
    total += share;
  }
  return total;
}
