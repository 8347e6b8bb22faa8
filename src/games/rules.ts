import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Move, Outcome, Refusal } from './move.ts';
import type { Position } from './position.ts';

/** What the worker and `verify` need of a game, over the position that both games share. */
export interface Rules {
  deal(seed: string, lexicon: Pick<Lexicon, 'alphabet'>): string;
  /** Refuses anything that is not a legal move of this game; never throws. */
  play(position: Position, move: Move, lexicon: Lexicon): Outcome | Refusal;
  /** Why the game cannot go on, if it cannot. */
  ending(position: Position, lexicon: Lexicon): 'full' | 'blocked' | undefined;
  /** The move that scores most, if there is one. */
  best(position: Position, lexicon: Lexicon): Move | undefined;
}
