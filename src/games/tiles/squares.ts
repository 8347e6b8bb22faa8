import { premiumAt, RACK_SIZE, SIDE, type Premium } from './layout.ts';

export const CELLS = SIDE * SIDE;
export const EMPTY = '.';
export const FULL_RACK_BONUS = 50;

const factorsOf = (double: Premium, triple: Premium): number[] =>
  Array.from({ length: CELLS }, (_, cell) => [double, triple].indexOf(premiumAt(cell)) + 2);

/** For each cell: 1, 2 or 3. */
export const LETTER_FACTORS = factorsOf('d', 't');
export const WORD_FACTORS = factorsOf('D', 'T');

/** A square as a play along one direction sees it. */
export interface Square {
  /** True if no earlier play left a tile here. */
  open: boolean;
  /** The value of the tile here, old or new. */
  value: number;
  letterFactor: number;
  wordFactor: number;
  /** The old tiles that a new one here would join, across the play; -1 if there are none. */
  crossValue: number;
}

/** The step across a line whose cells are `step` apart. */
export const crossStep = (step: number): number => SIDE + 1 - step;

/** The cells of the unbroken run of tiles through `cell`, which may itself be empty. */
export function runThrough(board: ArrayLike<string>, cell: number, step: number): number[] {
  const first = step > 1 ? 0 : cell - (cell % SIDE);
  const end = step > 1 ? CELLS : first + SIDE;
  const cells = [cell];
  for (let at = cell - step; at >= first && board[at] !== EMPTY; at -= step) cells.unshift(at);
  for (let at = cell + step; at < end && board[at] !== EMPTY; at += step) cells.push(at);
  return cells;
}

/** The score of a play whose main word covers the squares from `start` up to `end`. */
export function pointsOf(squares: Square[], start: number, end: number): number {
  let word = 0;
  let factor = 1;
  let crossWords = 0;
  let placed = 0;
  for (let index = start; index < end; index++) {
    const { open, value, letterFactor, wordFactor, crossValue } = squares[index];
    word += value * letterFactor;
    factor *= wordFactor;
    if (crossValue >= 0) crossWords += (crossValue + value * letterFactor) * wordFactor;
    if (open) placed++;
  }
  return word * factor + crossWords + (placed === RACK_SIZE ? FULL_RACK_BONUS : 0);
}
