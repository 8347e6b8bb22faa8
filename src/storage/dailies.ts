import { addDays } from '../common/dates.ts';
import type { GameRecord } from '../records/record.ts';

export interface Dailies {
  /** The first game played of each date's deal. */
  results: Map<string, GameRecord>;
  /** For each date played on the day, the length of the streak up to it. */
  streaks: Map<string, number>;
}

/** A friend further east may open a daily early with their link. */
const isOnTheDay = ({ deal: { date = '' }, startedOn, challenge }: GameRecord): boolean =>
  date === startedOn || (!!challenge && date > startedOn);

/** `games` are the daily games that were played, in any order. */
export function summariseDailies(games: GameRecord[]): Dailies {
  // The last of a date wins: the rated try, even if a clock that was set back dates another earlier.
  const firstTryLast = [...games].sort((a, b) => +a.rated - +b.rated || b.startedAt - a.startedAt);
  const results = new Map(firstTryLast.map((game) => [game.deal.date as string, game]));
  const onTheDay = games.filter(isOnTheDay).map(({ deal }) => deal.date as string);
  const streaks = new Map<string, number>();
  for (const date of onTheDay.sort()) streaks.set(date, (streaks.get(addDays(date, -1)) ?? 0) + 1);
  return { results, streaks };
}

/** A streak isn't broken until today is over. */
export const streakOn = (summary: Dailies | undefined, today: string): number =>
  summary?.streaks.get(today) ?? summary?.streaks.get(addDays(today, -1)) ?? 0;
