import type { Outcome, TileMove } from '../move.ts';
import type { Position } from '../position.ts';

/** The tiles that are not on the board. */
export interface Draw {
  rack: string;
  /** The next tile first. */
  bag: string;
}

export interface TilePosition extends Position, Draw {
  /** How many exchanges have been made. */
  exchanges: number;
  /** In the duplicate form: the turns that are left, and the sum of the tops so far. */
  racks?: { left: number; par: number };
}

/** Its rack and bag are those after drawing. */
export interface TileOutcome extends Outcome<TileMove>, Draw {
  /** In the duplicate form: the best everyday play. `changes` are its tiles, not the player's. */
  top?: Pick<Outcome, 'points' | 'words'>;
}
