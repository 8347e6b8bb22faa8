import type { Translate } from '../../i18n/translator.ts';
import type { GameRecord } from '../../records/record.ts';

/** The theme words of a special that a game has scored. */
export const themeWordsFound = ({ deal, moves }: GameRecord): string[] =>
  (deal.special?.words ?? []).filter((word) =>
    moves.some(({ words }) => words.some(({ text }) => text === word)),
  );

export function hasFoundTheme(record: GameRecord): boolean {
  const { length } = themeWordsFound(record);
  return length > 0 && length === record.deal.special?.words.length;
}

/** "2 of 4 found"; '' for a game with no theme. */
export function themeCountText({ t, record }: { t: Translate; record?: GameRecord }): string {
  const count = record?.deal.special?.words.length;
  return count ? t('themeWordsFound', themeWordsFound(record).length, count) : '';
}
