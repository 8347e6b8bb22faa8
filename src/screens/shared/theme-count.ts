import type { Translate } from '../../i18n/translator.ts';
import { themeWordsFound } from '../../records/rank.ts';
import type { GameRecord } from '../../records/record.ts';

/** "2 of 4 found"; '' for a game with no theme. */
export function themeCountText({ t, record }: { t: Translate; record?: GameRecord }): string {
  const count = record?.deal.special?.words.length;
  return count ? t('themeWordsFound', themeWordsFound(record).length, count) : '';
}
