import { addDays } from '../model/dates.ts';
import type { GameRecord } from '../model/record.ts';

export interface Dailies {
  /** The first game played of each date's deal. */
  results: Map<string, GameRecord>;
  streak: number;
  longestStreak: number;
}

/** `games` are the daily games that were played, oldest first. */
export function summariseDailies(games: GameRecord[], today: string): Dailies {
  const results = new Map<string, GameRecord>();
  const onTheDay = new Set<string>();
  for (const game of games) {
    const date = game.deal.date as string;
    if (!results.has(date)) results.set(date, game);
    if (game.startedOn === date) onTheDay.add(date);
  }
  const runs = new Map<string, number>();
  for (const date of [...onTheDay].sort()) runs.set(date, (runs.get(addDays(date, -1)) ?? 0) + 1);
  return {
    results,
    // A streak isn't broken until today is over.
    streak: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    longestStreak: Math.max(0, ...runs.values()),
  };
}
