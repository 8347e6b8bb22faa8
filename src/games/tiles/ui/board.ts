import type { TemplateResult } from 'lit';
import { toLetters, type Letters } from '../../../lexicon/alphabets/alphabet.ts';
import type { Translate } from '../../../i18n/translator.ts';
import { classes } from '../../../screens/shared/rendering.ts';
import type { PictureOptions } from '../../../screens/board/game-ui.ts';
import { renderGrid, type CellLook, type Grid } from '../../../screens/board/grid.ts';
import { BLANK, premiumAt, SIDE, STAR, tileOf, tileValue } from '../layout.ts';
import { premiumText } from './labels.ts';

const CORNER = 'M0 13V4L4 0h9z';

export const tileLook = (
  letter: string,
  letters: Letters,
  marks?: Record<string, unknown>,
): CellLook => ({
  kind: classes('letter', { blank: tileOf(letter, letters) === BLANK, ...marks }),
  letter: toLetters(letter, letters),
  value: tileValue(letter, letters),
});

export function squareLook(cell: number, t?: Translate): CellLook {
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

export const tileGrid = (
  board: string,
  { label, lang, letters, move, t }: PictureOptions,
): Grid => ({
  kind: 'squares',
  label,
  lang,
  columns: SIDE,
  cells: [...board].map((letter, cell) => {
    if (letter === '.') return squareLook(cell, t);
    const latest = move?.changes.some((change) => change.cell === cell);
    return { ...tileLook(letter, letters, { latest }), mark: latest ? CORNER : undefined };
  }),
});

const SAMPLE_COLUMNS = 4;
const SAMPLE_LETTERS = { upperCase: 'WORDUN', lowerCase: 'wordun', tileValues: [4, 1, 1, 2, 1, 1] };

/** A small crossword, laid over the middle of the board. */
export function renderSample(t: Translate): TemplateResult {
  const cells = [...'WORD..U...N.'].map((letter, index) => {
    const [row, column] = [Math.floor(index / SAMPLE_COLUMNS), index % SAMPLE_COLUMNS];
    const cell = STAR - 1 + row * SIDE + column;
    return letter === '.' ? squareLook(cell, t) : tileLook(letter, SAMPLE_LETTERS);
  });
  return renderGrid({ kind: 'squares', cells, columns: SAMPLE_COLUMNS, label: t('board') });
}
