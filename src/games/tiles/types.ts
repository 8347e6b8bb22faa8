import type { CellLetter, Outcome } from '../move.ts';
import type { Position } from '../position.ts';

export type TileMove = { placement: CellLetter[] } | { exchange: string };

/** The tiles that are not on the board. */
export interface Draw {
  rack: string;
  /** The next tile first. */
  bag: string;
}

export interface TilePosition extends Position, Draw {
  /** How many exchanges have been made. */
  exchanges: number;
}

/** Its rack and bag are those after drawing. */
export interface TileOutcome extends Outcome<TileMove>, Draw {}
