import { addDays } from '../calendar/dates.ts';
import type { GameRecord } from '../records/record.ts';
import type { SessionParts } from '../session/session.ts';
import { dailies } from './tags.ts';

/** Enough for today's result, without reading years of games before the start. */
const RECENT = 10;

export interface Dailies {
  /** The first game played of each date's deal. */
  results: Map<string, GameRecord>;
  /** For each date played on the day, the length of the streak up to it. */
  streaks: Map<string, number>;
}

/** `games` are the daily games that were played, newest first. */
export function summariseDailies(games: GameRecord[]): Dailies {
  // The rated try comes last and wins, even if a clock that was set back dates another earlier.
  const ratedLast = [...games].sort((a, b) => +a.rated - +b.rated);
  const results = new Map(ratedLast.map((game) => [game.deal.date as string, game]));
  const onTheDay = games.flatMap(({ deal, startedOn }) =>
    deal.date === startedOn ? startedOn : [],
  );
  const streaks = new Map<string, number>();
  for (const date of onTheDay.sort()) streaks.set(date, (streaks.get(addDays(date, -1)) ?? 0) + 1);
  return { results, streaks };
}

/** A streak isn't broken until today is over. */
export const streakOn = (summary: Dailies | undefined, today: string): number =>
  summary?.streaks.get(today) ?? summary?.streaks.get(addDays(today, -1)) ?? 0;

/** Keeps the summary current. It reads the old games once, and in the background. */
export class DailyLog {
  summary?: Dailies;
  #parts: SessionParts;
  #games: GameRecord[] = [];
  /** The generation of the history that has been read in full. */
  #generation?: number;

  constructor(parts: SessionParts) {
    this.#parts = parts;
  }

  async read(): Promise<void> {
    const { history, onChange } = this.#parts;
    const { generation } = history;
    const tag = dailies(this.#parts);
    const recent = await history.find(tag, RECENT);
    if (recent.length < RECENT) {
      this.#games = [];
      this.#generation = undefined;
    } else if (this.#generation !== generation) {
      this.#generation = generation;
      void history.find(tag).then((all) => {
        if (this.#generation !== generation) return;
        if (history.failing) this.#generation = undefined;
        this.#add(all);
        onChange();
      });
    }
    this.#add(recent);
  }

  #add(games: GameRecord[]): void {
    const byId = new Map([...this.#games, ...games].map((game) => [game.id, game]));
    this.#games = [...byId.values()].sort((a, b) => b.startedAt - a.startedAt);
    this.summary = summariseDailies(this.#games);
  }
}
