import { addDays } from '../model/dates.ts';
import type { GameRecord } from '../model/record.ts';

export interface Dailies {
  /** The first game played of each date's deal. */
  results: Map<string, GameRecord>;
  /** For each date played on the day, the length of the streak up to it. */
  streaks: Map<string, number>;
}

/** `games` are the daily games that were played, newest first. */
export function summariseDailies(games: GameRecord[]): Dailies {
  const results = new Map(games.map((game) => [game.deal.date as string, game]));
  const onTheDay = games.flatMap(({ deal, startedOn }) =>
    deal.date === startedOn ? startedOn : [],
  );
  const streaks = new Map<string, number>();
  for (const date of onTheDay.sort()) streaks.set(date, (streaks.get(addDays(date, -1)) ?? 0) + 1);
  return { results, streaks };
}

/** A streak isn't broken until today is over. */
export const streakOn = (dailies: Dailies | undefined, today: string): number =>
  dailies?.streaks.get(today) ?? dailies?.streaks.get(addDays(today, -1)) ?? 0;
