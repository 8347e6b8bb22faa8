// A game that lives only in the tests, which copy this folder to src/games/claim. The player
// claims three of nine letters, and each scores what its tile is worth.
import type { GameDefinition } from '../game.ts';
import { UNTIMED } from '../mode.ts';
import type { Outcome } from '../move.ts';
import { applyOutcome, type Position } from '../position.ts';

export interface Claim {
  cell: number;
}

export interface ClaimPosition extends Position {
  claimsLeft: number;
}

export const claimDefinition: GameDefinition<ClaimPosition, Outcome<Claim>> = {
  id: 'claim',
  side: 3,
  modes: [UNTIMED],
  defaultLexicon: 'en',
  lexiconFile: (name) => name,
  takesLetters: false,
  takesTarget: false,
  canBeRated: () => true,
  open: (dealt) => ({ game: 'claim', dealt, board: dealt, score: 0, words: [], claimsLeft: 3 }),
  apply: (position, outcome) => ({
    ...applyOutcome(position, outcome),
    claimsLeft: position.claimsLeft - 1,
  }),
};
