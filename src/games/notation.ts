// Cells and moves as the tile board and printed solutions name them, in no particular language.
import type { Outcome } from './move.ts';

export const columnName = (column: number): string => String.fromCharCode(65 + column);

/** The column's letter and the row's number, such as B9. */
export const cellName = (cell: number, side: number): string =>
  columnName(cell % side) + (Math.floor(cell / side) + 1);

/** The cells that tell where a move was made: both of a swap, or the first of a placement. */
export function cellNamesOf({ move, changes }: Outcome, side: number): string[] {
  const cells = changes.map(({ cell }) => cell);
  return ('placement' in move ? [Math.min(...cells)] : cells).map((cell) => cellName(cell, side));
}
