import { toLetters } from '../lexicon/alphabets/alphabet.ts';
import type { Outcome } from '../games/move.ts';
import type { GameRecord } from '../records/record.ts';
import { lettersOf } from '../records/letters.ts';
import { RATED_GAMES, ratingOf } from './standing.ts';

/** How many of the latest rated games the charts and lists cover. */
export const CHARTED_GAMES = 365;

const BANDS = 10;
const BAND_STEP_POINTS = 10;
const BAND_STEP_MS = 30_000;

export interface Statistics {
  /** The rating after each game, oldest first. */
  ratings: number[];
  /** How many results fell in each band of `bandWidth` points or, in a race, milliseconds. */
  spread: number[];
  bandWidth: number;
  longestWords: string[];
  bestMoves: Outcome[];
}

/** What a game is measured by: its score, or a race's time. A race that was given up has none. */
export function measureOf({ target, score, reason, elapsedMs }: GameRecord): number | undefined {
  if (!target) return score;
  return reason === 'target' ? elapsedMs : undefined;
}

const wordsOf = (game: GameRecord, { words }: Outcome): string[] =>
  words.map(({ text }) => toLetters(text, lettersOf(game)));

/** Each word that the games scored, once, in capitals. */
export const wordsScoredIn = (games: GameRecord[]): string[] => [
  ...new Set(games.flatMap((game) => game.moves.flatMap((move) => wordsOf(game, move)))),
];

function spreadOf(games: GameRecord[]): Pick<Statistics, 'spread' | 'bandWidth'> {
  const results = games.flatMap((game) => measureOf(game) ?? []);
  const step = games[0]?.target ? BAND_STEP_MS : BAND_STEP_POINTS;
  const bandWidth = Math.ceil(Math.max(1, ...results) / (BANDS * step)) * step;
  const spread = Array<number>(BANDS).fill(0);
  for (const result of results) spread[Math.min(BANDS - 1, Math.floor(result / bandWidth))]++;
  return { spread, bandWidth };
}

/** `games` are of one category, newest first. The lists have only words that `mayShow`. */
export function statisticsOf(
  games: GameRecord[],
  mayShow: (word: string) => boolean = () => true,
): Statistics {
  const moves = games.flatMap((game) =>
    game.moves.filter((move) => move.points && wordsOf(game, move).every(mayShow)),
  );
  const words = wordsScoredIn(games).filter(mayShow);
  return {
    ratings: games.flatMap((_, i) => ratingOf(games.slice(i, i + RATED_GAMES)) ?? []).reverse(),
    ...spreadOf(games),
    longestWords: words.sort((a, b) => b.length - a.length).slice(0, 5),
    bestMoves: moves.sort((a, b) => b.points - a.points).slice(0, 3),
  };
}
