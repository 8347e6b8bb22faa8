import type { Outcome, Swap } from '../move.ts';
import type { Position } from '../position.ts';

/** A game of Sóló as it stands. Plain JSON, which no call changes. */
export interface SoloPosition extends Position {
  stuck: number[];
  /** A special's words, which count on this board whether or not the dictionary has them. */
  theme?: string[];
}

export interface SoloOutcome extends Outcome<Swap> {
  /** The cells that the move left stuck. */
  stuck: number[];
  /** A real word that the move made, and that Sóló doesn't count. Never a coarse one. */
  tooRare?: string;
}
