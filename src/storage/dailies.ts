import { addDays } from '../common/dates.ts';
import type { GameRecord } from '../records/record.ts';

export interface Dailies {
  /** The first game played of each date's deal. */
  results: Map<string, GameRecord>;
  /** For each date that counts for a streak, the length of the streak up to it. */
  streaks: Map<string, number>;
}

/** A missed day can be made up on the next. A friend further east may open one early. */
function keepsStreak({ deal: { date = '' }, startedOn, challenge }: GameRecord): boolean {
  return date > startedOn ? !!challenge : startedOn <= addDays(date, 1);
}

/** `games` are the played dailies, in any order. All count for the streak, whatever `hasResult` says. */
export function summariseDailies(
  games: GameRecord[],
  hasResult: (game: GameRecord) => boolean = () => true,
): Dailies {
  // The last of a date wins: the rated try, even if a clock that was set back dates another earlier.
  const firstTryLast = games
    .filter(hasResult)
    .sort((a, b) => +a.rated - +b.rated || b.startedAt - a.startedAt);
  const results = new Map(firstTryLast.map((game) => [game.deal.date as string, game]));
  const dates = games.filter(keepsStreak).map(({ deal }) => deal.date as string);
  const streaks = new Map<string, number>();
  for (const date of dates.sort()) streaks.set(date, (streaks.get(addDays(date, -1)) ?? 0) + 1);
  return { results, streaks };
}

/** A streak isn't broken until today is over, and it may reach into tomorrow after a flight west. */
export function streakOn(dailies: Dailies | undefined, today: string): number {
  const upTo = (days: number): number | undefined => dailies?.streaks.get(addDays(today, days));
  return upTo(0) ? (upTo(1) ?? upTo(0) ?? 0) : (upTo(-1) ?? 0);
}

/** Yesterday, if it was missed and playing it today would mend a streak; and that streak so far. */
export function dayToMakeUp(
  dailies: Dailies | undefined,
  today: string,
): { date: string; streak: number } | undefined {
  const date = addDays(today, -1);
  const streak = dailies?.streaks.get(addDays(today, -2));
  return streak && !dailies?.streaks.has(date) ? { date, streak } : undefined;
}
