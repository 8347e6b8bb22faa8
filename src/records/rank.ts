import { rankOf, type Ranks } from '../games/rank.ts';
import type { GameRecord } from './record.ts';

/** The least rank of a game that found all of a special's theme words. */
const THEME_RANK = 3;

/** The theme words of a special that a game has scored. */
export const themeWordsFound = ({ deal, moves }: GameRecord): string[] =>
  (deal.special?.words ?? []).filter((word) =>
    moves.some(({ words }) => words.some(({ text }) => text === word)),
  );

export function hasFoundTheme(record: GameRecord): boolean {
  const { length } = themeWordsFound(record);
  return length > 0 && length === record.deal.special?.words.length;
}

export const rankOfRecord = (record: GameRecord, ranks: Ranks): number =>
  Math.max(rankOf(record.score, ranks), hasFoundTheme(record) ? THEME_RANK : 0);
