import type { Translate } from '../../i18n/translator.ts';
import { english } from '../../alphabets/en.ts';
import { premiumAt, SIDE, tileOf, tileValue } from '../../games/tiles/layout.ts';

export const squareName = (cell: number): string =>
  String.fromCharCode(65 + (cell % SIDE)) + (Math.floor(cell / SIDE) + 1);

/** A premium square's name or mark; undefined for a plain square. */
export const premiumText = (
  t: Translate,
  list: 'premiums' | 'premiumMarks',
  cell: number,
): string | undefined => t(list).split(',')['dtDT'.indexOf(premiumAt(cell))];

export function tileText(t: Translate, letter: string): string {
  if (letter === '?') return t('blank');
  const worth =
    tileOf(letter, english) === '?' ? t('blank') : t('points', tileValue(letter, english));
  return `${letter.toUpperCase()}, ${worth}`;
}

export const rackText = (t: Translate, rack: string): string =>
  rack &&
  `${t('rack')}: ${[...rack].map((tile) => (tile === '?' ? t('blank') : tile)).join(', ')}.`;
