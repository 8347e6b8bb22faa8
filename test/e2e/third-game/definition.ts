// A game that lives only in the tests, which copy this folder to src/games/claim. The player
// claims three of nine letters, and each scores what its tile is worth.
import { UNTIMED } from '../mode.ts';
import { applyOutcome, emptyPosition } from '../position.ts';

export const claimDefinition = {
  id: 'claim',
  side: 3,
  modes: [UNTIMED],
  defaultLexicon: 'en',
  lexiconFile: (name) => name,
  takesLetters: false,
  takesTarget: false,
  canBeRated: () => true,
  open: (dealt) => emptyPosition('claim', dealt, dealt),
  apply: applyOutcome,
};
