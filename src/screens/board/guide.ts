// How a game's input shows a lesson: only a part of the board, with the next move marked.
import type { Translate } from '../../i18n/translator.ts';
import type { Grid } from './grid.ts';
import type { Area } from '../../games/lesson-plan.ts';

export interface Guide {
  area: Area;
  /** The cells of the move to make. */
  marked: number[];
}

export const isShown = (guide: Guide | undefined, cell: number): boolean =>
  !guide || guide.area.cells.includes(cell);

/** The shown cell that is nearest to a cell of a board which is `side` wide. */
export function nearestShown(guide: Guide | undefined, cell: number, side: number): number {
  if (!guide) return cell;
  const distance = (other: number): number =>
    Math.abs((other % side) - (cell % side)) +
    Math.abs(Math.floor(other / side) - Math.floor(cell / side));
  return guide.area.cells.reduce((best, each) => (distance(each) < distance(best) ? each : best));
}

/** A playable grid, cut down to the guide's area. Its cells keep the board's numbers. */
export function guidedGrid(grid: Grid, guide: Guide | undefined, t: Translate): Grid {
  const { input } = grid;
  if (!guide || !input) return grid;
  const { cells, columns } = guide.area;
  const isMarked = (cell: number): boolean => guide.marked.includes(cell);
  return {
    ...grid,
    columns,
    cells: cells.map((cell) => {
      const look = grid.cells[cell];
      return { ...look, cell, kind: isMarked(cell) ? `${look.kind} marked` : look.kind };
    }),
    input: {
      ...input,
      cursor: cells.indexOf(input.cursor),
      describe: (index) =>
        input.describe(cells[index]) + (isMarked(cells[index]) ? `, ${t('marked')}` : ''),
    },
  };
}
