// Whole games that the engine plays by itself: solutions and par.
import type { Advice } from '../games/advice.ts';
import type { Game } from '../games/game.ts';
import type { Move, Outcome } from '../games/move.ts';
import { pointsOf, type Position } from '../games/position.ts';
import { ranksFor, type Ranks } from '../games/rank.ts';
import type { Search } from '../games/search.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';

/** About as many moves as a game has, for reporting progress. */
const USUAL_MOVES = 30;

/** The outcome of a move that the engine chose, and so must be legal. */
export function playChosen(game: Game, position: Position, move: Move, lexicon: Lexicon): Outcome {
  const outcome = game.play(position, move, lexicon);
  if ('refused' in outcome) throw new Error(`The engine refused its own move: ${outcome.refused}`);
  return outcome;
}

/** Takes the best move each time, until the game ends or `maxMoves` have been made. */
function* playBestMoves(
  game: Game,
  start: Position,
  lexicon: Lexicon,
  advice: Advice,
  maxMoves = Infinity,
): Search<Outcome[]> {
  const outcomes: Outcome[] = [];
  let position = start;
  while (outcomes.length < maxMoves && !game.ending(position, lexicon)) {
    const move = game.best(position, lexicon, advice) ?? game.pass?.(position);
    if (!move) break;
    const outcome = playChosen(game, position, move, lexicon);
    outcomes.push(outcome);
    position = game.apply(position, outcome);
    yield Math.min(1, outcomes.length / USUAL_MOVES);
  }
  // Passes that led to no further word are no part of a solution.
  while (outcomes.at(-1)?.words.length === 0 && !outcomes.at(-1)?.points) outcomes.pop();
  return outcomes;
}

/** The engine's best game from a position. It scores a special's theme words if it can. */
export function* solve(
  game: Game,
  start: Position,
  lexicon: Lexicon,
  advice: Advice,
): Search<Outcome[]> {
  if (!game.plan) return yield* playBestMoves(game, start, lexicon, advice);
  const moves = yield* game.plan(start, lexicon, advice);
  let position = start;
  return moves.map((move) => {
    const outcome = playChosen(game, position, move, lexicon);
    position = game.apply(position, outcome);
    return outcome;
  });
}

/** What a deal gives when the best move of everyday words is taken each time. */
export function* parOf(
  game: Game,
  start: Position,
  lexicon: Lexicon,
  limitMs?: number | null,
): Search<number> {
  const advice: Advice = { words: 'everyday' };
  const moves =
    limitMs && game.msPerMove ? Math.max(1, Math.floor(limitMs / game.msPerMove)) : Infinity;
  const openings = game.openings?.(start, lexicon) ?? [];
  if (!openings.length) {
    const settled = game.parSoFar?.(start) ?? 0;
    return settled + pointsOf(yield* playBestMoves(game, start, lexicon, advice, moves));
  }

  let total = 0;
  for (const opening of openings) {
    const next = game.apply(start, playChosen(game, start, opening, lexicon));
    total += next.score + pointsOf(yield* playBestMoves(game, next, lexicon, advice, moves - 1));
  }
  return Math.round(total / openings.length);
}

export function* ranksOf(
  game: Game,
  start: Position,
  lexicon: Lexicon,
  limitMs?: number | null,
): Search<Ranks> {
  return ranksFor(yield* parOf(game, start, lexicon, limitMs), game.rankShares?.(start, limitMs));
}
