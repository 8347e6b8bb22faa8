import type { BareLexicon } from '../lexicon/lexicon.ts';
import type { Move, Outcome, Refusal } from './move.ts';
import type { Position } from './position.ts';

/** What it takes to deal a game and to judge its moves. */
export interface Rules {
  /** The fewest and the most letters that a scoring word can have. */
  wordLengths?: [shortest: number, longest: number];
  deal(seed: string, lexicon: Pick<BareLexicon, 'letters'>): string;
  /** Refuses anything that is not a legal move of this game; never throws. */
  play(position: Position, move: Move, lexicon: BareLexicon): Outcome | Refusal;
  /** Why the game cannot go on, if it cannot. */
  ending(position: Position, lexicon: BareLexicon): 'full' | 'blocked' | undefined;

  // Only `verify` and the command read the rest.

  /** The game's name in an English sentence, if that is not its id. */
  title?: string;
  /** Set if the dictionary only allows or refuses a move, and never chooses its words. */
  wordsFollowFromBoard?: boolean;
  /** Whether the game would end here if the dictionary left no move. */
  mayBeBlocked?(position: Position): boolean;
}
