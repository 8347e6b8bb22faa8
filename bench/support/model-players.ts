// Stand-ins for readers, to try the ranks on. They are models, and were not fitted to people.
import { RULES } from '../../src/engine/rules.ts';
import type { Move, Outcome } from '../../src/games/move.ts';
import type { Position } from '../../src/games/position.ts';
import { shuffled, type Random } from '../../src/games/random.ts';
import { followsAdvice } from '../../src/games/solo/advice.ts';
import { lengthOf } from '../../src/games/solo/candidate.ts';
import { freeCells, gridOf } from '../../src/games/solo/grid.ts';
import { scoringSwaps } from '../../src/games/solo/swaps.ts';
import type { SoloPosition } from '../../src/games/solo/types.ts';
import { tiles } from '../../src/games/tiles/api.ts';
import type { TilePosition } from '../../src/games/tiles/types.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';

export interface Player {
  name: string;
  /** Seconds a move, in each game. */
  pace: { solo: number; tiles: number };
  /** How many moves of everyday words they notice, of which they take the best. */
  notices?: { solo: number; tiles: number };
  /** The longest word that they see in Sóló, and the most tiles that they lay. */
  longest?: number;
}

export const PLAYERS: Player[] = [
  { name: 'blind', pace: { solo: 3, tiles: 45 } },
  { name: 'newcomer', pace: { solo: 35, tiles: 75 }, notices: { solo: 1, tiles: 4 }, longest: 4 },
  { name: 'regular', pace: { solo: 19, tiles: 45 }, notices: { solo: 4, tiles: 30 }, longest: 6 },
  { name: 'expert', pace: { solo: 13, tiles: 35 }, notices: { solo: 60, tiles: 300 } },
];

/** The best of a few moves, picked at random. */
function bestOf<Scored extends { points: number }>(
  moves: Scored[],
  count: number,
  random: Random,
): Scored | undefined {
  const noticed = Array.from({ length: moves.length && count }, () => moves[random(moves.length)]);
  return noticed.sort((a, b) => b.points - a.points)[0];
}

function chooseSwap(
  { notices, longest = Infinity }: Player,
  position: SoloPosition,
  lexicon: Lexicon,
  random: Random,
): Move | undefined {
  const grid = gridOf(position, lexicon.letters);
  if (!notices) {
    const [from, to] = shuffled(freeCells(grid.marks), random);
    return { from, to };
  }
  const seen = scoringSwaps(grid, lexicon).filter(
    (swap) => Math.max(lengthOf(swap.word), lengthOf(swap.other)) <= longest,
  );
  // Checking every swap's words would take most of the benchmark's time.
  const known = Array.from(
    { length: seen.length && 4 * notices.solo + 20 },
    () => seen[random(seen.length)],
  ).filter((swap) => followsAdvice(grid, swap, lexicon, { words: 'everyday' }));
  return bestOf(known, notices.solo, random);
}

function choosePlay(
  { notices, longest = Infinity }: Player,
  { board, rack }: TilePosition,
  lexicon: Lexicon,
  random: Random,
): Move | undefined {
  const plays = tiles.moves(board, rack, { ...lexicon, ...lexicon.only('everyday') });
  const seen = plays.filter(({ placement }) => placement.length <= longest);
  return bestOf(seen, notices?.tiles ?? 1, random);
}

/** The score after each move of one game. */
export function playAs(
  player: Player,
  start: Position,
  limitMs: number | null,
  lexicon: Lexicon,
  random: Random,
): number[] {
  const game = RULES[start.game];
  const maxMoves = limitMs ? Math.floor(limitMs / 1000 / player.pace[game.id]) : Infinity;
  const scores = [];
  for (let position = start; scores.length < maxMoves && !game.ending(position, lexicon);) {
    const chosen =
      position.game === 'solo'
        ? chooseSwap(player, position as SoloPosition, lexicon, random)
        : choosePlay(player, position as TilePosition, lexicon, random);
    const move = chosen ?? game.pass?.(position);
    if (!move) break;
    position = game.apply(position, game.play(position, move, lexicon) as Outcome);
    scores.push(position.score);
  }
  return scores;
}
