// Where a composed board's theme words lie.
import type { Random } from '../random.ts';
import { CELLS, SIDE } from './grid.ts';
import { LINES } from './standing.ts';

/** Every run of `length` cells in the lines that is still empty. */
export function openRuns(lines: number[][], taken: boolean[], length: number): number[][] {
  return lines
    .flatMap((line) => line.slice(length - 1).map((_, first) => line.slice(first, first + length)))
    .filter((run) => run.every((cell) => !taken[cell]));
}

/**
 * Gives each word cells of its own, or undefined if one finds no room. The words come longest
 * first. A `tight` layout fills rows from the left, which leaves room for more.
 */
export function layOut(words: string[], random: Random, tight: boolean): number[][] | undefined {
  const taken = Array<boolean>(CELLS).fill(false);
  const layout: number[][] = [];
  for (const { length } of words) {
    const runs = tight
      ? openRuns(LINES.slice(0, SIDE), taken, length).filter(
          ([first]) => first % SIDE === 0 || taken[first - 1],
        )
      : openRuns(LINES, taken, length);
    if (!runs.length) return undefined;
    const run = runs[random(runs.length)];
    for (const cell of run) taken[cell] = true;
    layout.push(run);
  }
  return layout;
}
