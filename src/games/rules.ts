import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Move, Outcome, Refusal } from './move.ts';
import type { Position } from './position.ts';

/** What it takes to deal a game and to judge its moves. */
export interface Rules {
  /** The fewest and the most letters that a scoring word can have. */
  wordLengths?: [shortest: number, longest: number];
  deal(seed: string, lexicon: Pick<Lexicon, 'letters'>): string;
  /** Refuses anything that is not a legal move of this game; never throws. */
  play(position: Position, move: Move, lexicon: Lexicon): Outcome | Refusal;
  /** Why the game cannot go on, if it cannot. */
  ending(position: Position, lexicon: Lexicon): 'full' | 'blocked' | undefined;
}
