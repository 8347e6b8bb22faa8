import type { GameRecord } from './record.ts';

export const HISTORY_FORMAT = 'solo-game-history';
export const HISTORY_VERSION = 1;
/** Just under the longest text that a browser can hold. */
export const MAX_HISTORY_MB = 500;

/** An exported history. */
export interface HistoryFile {
  format: string;
  version: number;
  games: GameRecord[];
  /** Cancelled games and games in progress, whose deals the player has seen. */
  unfinished?: GameRecord[];
  /** Damaged records, and those of a later release, as they were stored. */
  unreadable?: unknown[];
}
