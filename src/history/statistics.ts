import type { Outcome } from '../games/move.ts';
import type { GameRecord } from '../records/record.ts';
import { RATED_GAMES, ratingOf } from './standing.ts';

/** How many of the latest rated games the charts and lists cover. */
export const CHARTED_GAMES = 365;

export interface Statistics {
  /** The rating after each game, oldest first. */
  ratings: number[];
  /** How many scores fell in each band of `bandWidth` points. */
  spread: number[];
  bandWidth: number;
  longestWords: string[];
  bestMoves: Outcome[];
}

/** `games` are of one category, newest first. */
export function statisticsOf(games: GameRecord[]): Statistics {
  const bands = 10;
  const highest = Math.max(100, ...games.map(({ score }) => score));
  const bandWidth = Math.ceil(highest / 100) * bands;
  const spread = Array<number>(bands).fill(0);
  for (const { score } of games) spread[Math.min(bands - 1, Math.floor(score / bandWidth))]++;
  const moves = games.flatMap((game) => game.moves).filter(({ points }) => points);
  const words = new Set(moves.flatMap((move) => move.words.map(({ text }) => text.toUpperCase())));
  return {
    ratings: games.flatMap((_, i) => ratingOf(games.slice(i, i + RATED_GAMES)) ?? []).reverse(),
    spread,
    bandWidth,
    longestWords: [...words].sort((a, b) => b.length - a.length).slice(0, 5),
    bestMoves: moves.sort((a, b) => b.points - a.points).slice(0, 3),
  };
}
