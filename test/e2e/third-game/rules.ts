import { refusal } from '../move.ts';
import { deal } from './deal.ts';

export const claimRules = {
  deal,
  play({ board }, { cell }, { letters }) {
    const points = letters.tileValues[letters.upperCase.indexOf(board[cell])];
    if (!points) return refusal('not-free');
    const words = [{ text: board[cell], cells: [cell] }];
    return { move: { cell }, points, words, changes: [{ cell, letter: '.' }] };
  },
  ending: ({ words }) => (words.length === 3 ? 'full' : undefined),
};
