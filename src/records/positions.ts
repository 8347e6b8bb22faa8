import type { Setup } from '../games/game.ts';
import type { GameName, Outcome } from '../games/move.ts';
import type { Position } from '../games/position.ts';
import { GAMES } from '../games/registry.ts';
import { RECORD_VERSION } from './record.ts';

/** The part of a record that its positions follow from. */
export interface Playthrough {
  version?: number;
  game: GameName;
  deal: { letters: string; special?: { words: string[] } };
  racks?: number;
  moves: Outcome[];
}

export const openingPosition = (game: GameName, dealt: string, setup?: Setup): Position =>
  GAMES[game].open(dealt, setup);

/** The position after one more move. */
export const advance = (position: Position, outcome: Outcome): Position =>
  GAMES[position.game].apply(position, outcome);

/** The position after the first `count` moves, or after all of them. */
export function positionOf(played: Playthrough, count?: number): Position {
  const { version = RECORD_VERSION, game, deal, racks, moves } = played;
  // Before version 3, a theme word counted only if the dictionary had it.
  const theme = version >= 3 ? deal.special?.words : undefined;
  return moves
    .slice(0, count)
    .reduce(advance, openingPosition(game, deal.letters, { racks, theme }));
}

/** Where par is worked out from. In racks the tops that were played stand, whatever the dictionary. */
export const parStartOf = (played: Playthrough): Position =>
  positionOf(played, played.racks ? undefined : 0);
