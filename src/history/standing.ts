import type { GameRecord } from '../records/record.ts';
import type { History } from './history.ts';
import { bestRated, latestRated, type Category } from './tags.ts';

export const RATED_GAMES = 10;
const COUNTED_GAMES = 8;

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

export async function standingIn(history: History, category: Category): Promise<Standing> {
  const [latest, [top]] = await Promise.all([
    history.find(latestRated(category), RATED_GAMES),
    history.find(bestRated(category), 1),
  ]);
  return {
    rating: ratingOf(latest),
    provisional: latest.length < RATED_GAMES,
    best: (category.target ? top?.elapsedMs : top?.score) ?? null,
  };
}
