// Whole games that the engine plays by itself: solutions, par, and what chance scores.
import type { Advice } from '../games/advice.ts';
import type { Move, Outcome } from '../games/move.ts';
import { pointsOf, type Position } from '../games/position.ts';
import { seededRandom } from '../games/random.ts';
import { setRanks, type Ranks } from '../games/rank.ts';
import type { Rules } from '../games/rules.ts';
import type { Search } from '../games/search.ts';
import type { Solver } from '../games/solver.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { advance } from '../records/positions.ts';

export type Game = Rules & Solver;

/** About as many moves as a game has, for reporting progress. */
const USUAL_MOVES = 30;

/** The outcome of a move that the engine chose, and so must be legal. */
export function playChosen(game: Game, position: Position, move: Move, lexicon: Lexicon): Outcome {
  const outcome = game.play(position, move, lexicon);
  if ('refused' in outcome) throw new Error(`The engine refused its own move: ${outcome.refused}`);
  return outcome;
}

/** Plays the moves that `choose` gives, until it gives none. */
function* playOut(
  game: Game,
  start: Position,
  lexicon: Lexicon,
  choose: (position: Position, turn: number) => Move | undefined,
): Search<Outcome[]> {
  const outcomes: Outcome[] = [];
  let position = start;
  while (!game.ending(position, lexicon)) {
    const move = choose(position, outcomes.length);
    if (!move) break;
    const outcome = playChosen(game, position, move, lexicon);
    outcomes.push(outcome);
    position = advance(position, outcome);
    yield Math.min(1, outcomes.length / USUAL_MOVES);
  }
  return outcomes;
}

export function* playBestMoves(
  game: Game,
  start: Position,
  lexicon: Lexicon,
  advice: Advice,
): Search<Outcome[]> {
  const outcomes = yield* playOut(
    game,
    start,
    lexicon,
    (position) => game.best(position, lexicon, advice) ?? game.pass?.(position),
  );
  // Passes that led to no further word are no part of a solution.
  while (outcomes.at(-1)?.words.length === 0 && !outcomes.at(-1)?.points) outcomes.pop();
  return outcomes;
}

/** The engine's best game from a position. It scores the theme words if it can. */
export function* solve(
  game: Game,
  start: Position,
  lexicon: Lexicon,
  advice: Advice,
  theme?: string[],
): Search<Outcome[]> {
  if (!game.plan) return yield* playBestMoves(game, start, lexicon, advice);
  const moves = yield* game.plan(start, lexicon, advice, theme);
  let position = start;
  return moves.map((move) => {
    const outcome = playChosen(game, position, move, lexicon);
    position = advance(position, outcome);
    return outcome;
  });
}

/** The games that a deal's ranks are measured by. */
export interface ReferenceGames {
  parGame: Outcome[];
  randomGames: Outcome[][];
}

/** The par game takes the best everyday move each time, and ends when there is none. */
export function* measureDeal(
  game: Game,
  opening: Position,
  lexicon: Lexicon,
): Search<ReferenceGames> {
  const parGame = yield* playBestMoves(game, opening, lexicon, { words: 'everyday' });
  const random = seededRandom(`chance ${opening.dealt}`);
  const choose = (position: Position): Move | undefined =>
    game.chance?.move(position, lexicon, random);
  const randomGames: Outcome[][] = [];
  while (randomGames.length < (game.chance?.games ?? 1)) {
    randomGames.push(yield* playOut(game, opening, lexicon, choose));
  }
  return { parGame, randomGames };
}

/** The ranks of a whole game, or of its first `moveCount` moves. */
export function ranksOf({ parGame, randomGames }: ReferenceGames, moveCount?: number): Ranks {
  // Before the first move, the way to the next rank is that of one move.
  const count = moveCount === 0 ? 1 : moveCount;
  const scoreOf = (moves: Outcome[]): number => pointsOf(moves.slice(0, count));
  return setRanks(scoreOf(parGame), randomGames.map(scoreOf));
}
