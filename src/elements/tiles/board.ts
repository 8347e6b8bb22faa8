import type { Translate } from '../../i18n/translator.ts';
import type { Outcome } from '../../games/move.ts';
import { english } from '../../alphabets/en.ts';
import { premiumAt, SIDE, STAR, tileOf, tileValue } from '../../games/tiles/layout.ts';
import { classes } from '../shared/controls.ts';
import type { CellLook, Grid } from '../shared/grid.ts';
import { premiumText } from './labels.ts';

export const tileLook = (letter: string, marks?: Record<string, unknown>): CellLook => ({
  kind: classes('letter', { blank: tileOf(letter, english) === '?', ...marks }),
  letter: letter.toUpperCase(),
  value: tileValue(letter, english),
});

function squareLook(cell: number, t?: Translate): CellLook {
  const premium = premiumAt(cell);
  const star = cell === STAR;
  return {
    kind: classes('', {
      premium: premium !== '.',
      word: /[DT]/.test(premium),
      triple: /t/i.test(premium),
      star,
    }),
    letter: star ? '★' : ((t && premiumText(t, 'premiumMarks', cell)) ?? ''),
  };
}

/** A tile board, with the tiles of `move` marked. Premiums are labelled if `t` is given. */
export const tileGrid = (
  { board }: { board: string },
  move?: Outcome,
  t?: Translate,
): Omit<Grid, 'label'> => ({
  kind: 'squares',
  columns: SIDE,
  cells: [...board].map((letter, cell) =>
    letter === '.'
      ? squareLook(cell, t)
      : tileLook(letter, { latest: move?.changes.some((change) => change.cell === cell) }),
  ),
});
