import type { GameRecord } from '../records/record.ts';
import { bestRated, latestRated, type Category, type Tag } from './tags.ts';

export const RATED_GAMES = 10;
const COUNTED_GAMES = 8;
/** How far ahead of this device's clock another's may be, and still be taken as right. */
const CLOCK_SKEW_MS = 60_000;

export interface Finder {
  now(): number;
  /** The games with a tag that starts with `prefix`, in the order of those tags. */
  find(prefix: Tag, count?: number): Promise<GameRecord[]>;
}

export interface Standing {
  rating: number | null;
  provisional: boolean;
  /** The record: a score, or a race's time in milliseconds. */
  best: number | null;
}

/** The games that make the rating, from a list with the newest first. */
export const countedGames = (games: GameRecord[]): GameRecord[] =>
  games
    .slice(0, RATED_GAMES)
    .sort((a, b) => b.score - a.score)
    .slice(0, COUNTED_GAMES);

export function ratingOf(games: GameRecord[]): number | null {
  const counted = countedGames(games);
  return counted.length && !counted[0].target
    ? counted.reduce((sum, { score }) => sum + score, 0) / counted.length
    : null;
}

/**
 * The latest rated games, newest first. Those that a wrong clock dated in the future were played
 * before now, so they come last; otherwise no new game could move the rating.
 */
export async function latestRatedGames(
  finder: Finder,
  category: Category,
  count: number,
): Promise<GameRecord[]> {
  const isAhead = ({ startedAt }: GameRecord): boolean => startedAt > finder.now() + CLOCK_SKEW_MS;
  for (let asked = count; ; asked *= 2) {
    const games = await finder.find(latestRated(category), asked);
    const past = games.filter((game) => !isAhead(game));
    if (past.length >= count || games.length < asked) {
      return [...past, ...games.filter(isAhead)].slice(0, count);
    }
  }
}

export async function standingIn(finder: Finder, category: Category): Promise<Standing> {
  const [latest, [top]] = await Promise.all([
    latestRatedGames(finder, category, RATED_GAMES),
    finder.find(bestRated(category), 1),
  ]);
  return {
    rating: ratingOf(latest),
    provisional: latest.length < RATED_GAMES,
    best: (category.target ? top?.elapsedMs : top?.score) ?? null,
  };
}
