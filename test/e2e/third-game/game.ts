import type { Lexicon } from '../../lexicon/lexicon.ts';
import { shuffleSet } from '../deal.ts';
import type { Game } from '../game.ts';
import { refusal, type Outcome } from '../move.ts';
import { claimDefinition, type Claim, type ClaimPosition } from './definition.ts';

const valuesOf = (board: string, { letters }: Lexicon): number[] =>
  [...board].map((letter) => letters.tileValues[letters.upperCase.indexOf(letter)] ?? 0);

export const claimGame: Game<ClaimPosition, Outcome<Claim>> = {
  ...claimDefinition,
  deal: (seed, { letters }) => shuffleSet(letters.upperCase, 'claim', letters, seed).slice(0, 9),
  play({ board }, { cell }, lexicon) {
    const points = valuesOf(board, lexicon)[cell];
    if (!points) return refusal('not-free');
    const words = [{ text: board[cell], cells: [cell] }];
    return { move: { cell }, points, words, changes: [{ cell, letter: '.' }] };
  },
  ending: ({ claimsLeft }) => (claimsLeft ? undefined : 'full'),
  best({ board }, lexicon) {
    const values = valuesOf(board, lexicon);
    return { cell: values.indexOf(Math.max(...values)) };
  },
};
