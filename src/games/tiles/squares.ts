import type { Letters } from '../../alphabets/alphabet.ts';
import { premiumAt, RACK_SIZE, SIDE, tileValue } from './layout.ts';

export const CELLS = SIDE * SIDE;
export const EMPTY = '.';
const FULL_RACK_BONUS = 50;

/** A square as a play along one direction sees it. */
export interface Square {
  cell: number;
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
  let at = cell;
  while (at - step >= first && board[at - step] !== EMPTY) at -= step;
  const cells = [at];
  while ((at += step) <= cell || (at < end && board[at] !== EMPTY)) cells.push(at);
  return cells;
}

/** `crossing` is the run through the cell across the play; `tile` is what lies on it now. */
export function squareAt(
  board: string,
  cell: number,
  crossing: number[],
  tile: string,
  letters: Letters,
): Square {
  const open = board[cell] === EMPTY;
  const premium = open ? premiumAt(cell) : EMPTY;
  return {
    cell,
    open,
    value: tileValue(tile, letters),
    letterFactor: premium === 'd' ? 2 : premium === 't' ? 3 : 1,
    wordFactor: premium === 'D' ? 2 : premium === 'T' ? 3 : 1,
    crossValue:
      open && crossing.length > 1
        ? crossing.reduce((sum, at) => sum + tileValue(board[at], letters), 0)
        : -1,
  };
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
