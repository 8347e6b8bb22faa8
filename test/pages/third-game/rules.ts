import { shuffleSet } from '../deal.ts';
import { refusal } from '../move.ts';

export const claimRules = {
  deal: (seed, { letters }) => shuffleSet(letters.upperCase, 'claim', letters, seed).slice(0, 9),
  play({ board }, { cell }, { letters }) {
    const points = letters.tileValues[letters.upperCase.indexOf(board[cell])];
    if (!points) return refusal('not-free');
    const words = [{ text: board[cell], cells: [cell] }];
    return { move: { cell }, points, words, changes: [{ cell, letter: '.' }] };
  },
  ending: ({ words }) => (words.length === 3 ? 'full' : undefined),
};
