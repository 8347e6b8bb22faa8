import type { GameName, Outcome } from '../games/move.ts';
import type { Position } from '../games/position.ts';
import { GAMES } from '../games/registry/definitions.ts';
import type { GameRecord } from './record.ts';

/** The part of a record that its positions follow from. */
export interface Playthrough {
  game: GameName;
  deal: { letters: string; special?: { words: string[] } };
  moves: Outcome[];
}

export const openingPosition = (game: GameName, dealt: string): Position => GAMES[game].open(dealt);

/** The position after one more move. */
export const advance = (position: Position, outcome: Outcome): Position =>
  GAMES[position.game].apply(position, outcome);

/** The position after the first `count` moves, or after all of them. */
export const positionOf = ({ game, deal, moves }: Playthrough, count?: number): Position =>
  moves.slice(0, count).reduce(advance, openingPosition(game, deal.letters));

/** How many moves a timed game is ranked over. An untimed one is ranked whole. */
export const moveCountOf = ({ limitMs, moves }: GameRecord): number | undefined =>
  limitMs ? moves.length : undefined;
