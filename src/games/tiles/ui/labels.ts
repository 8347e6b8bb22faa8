import { toLetters, type Letters } from '../../../lexicon/alphabets/alphabet.ts';
import type { Translate } from '../../../i18n/translator.ts';
import { cellName } from '../../notation.ts';
import { BLANK, premiumAt, SIDE, tileOf, tileValue } from '../layout.ts';

export const squareName = (cell: number): string => cellName(cell, SIDE);

/** A premium square's name or mark; undefined for a plain square. */
export const premiumText = (
  t: Translate,
  list: 'premiums' | 'premiumMarks',
  cell: number,
): string | undefined => t(list).split(',')['dtDT'.indexOf(premiumAt(cell))];

export function tileText(t: Translate, letter: string, letters: Letters): string {
  if (letter === BLANK) return t('blank');
  const isBlank = tileOf(letter, letters) === BLANK;
  const worth = isBlank ? t('blank') : t('points', tileValue(letter, letters));
  return `${toLetters(letter, letters)}, ${worth}`;
}

export function rackText(t: Translate, rack: string): string {
  const tiles = [...rack].map((tile) => (tile === BLANK ? t('blank') : tile));
  return rack && `${t('rack')}: ${tiles.join(', ')}.`;
}
