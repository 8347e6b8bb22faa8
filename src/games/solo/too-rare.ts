import type { Lexicon } from '../../lexicon/lexicon.ts';
import { cellsOf, holds, lengthOf, type Candidate } from './candidate.ts';
import type { Grid } from './grid.ts';
import { candidatesOf, STEPS } from './words.ts';
import type { Swap } from '../move.ts';

/**
 * A word that a swap made, and that is too rare to count. Most swaps make one by chance, so it must
 * be one that the player may have meant: longer than those that scored, or as long and through a
 * letter that is now stuck. `grid` is the board before the swap.
 */
export function tooRareWord(
  grid: Grid,
  { from, to }: Swap,
  scored: Candidate[],
  lexicon: Lexicon,
): string | undefined {
  if (!lexicon.uncounted.rare) return undefined;
  const longest = Math.max(...scored.map(lengthOf));
  const stuck = [from, to].filter((cell) => !scored.some((word) => holds(word, cell)));
  const mayBeMeant = (word: Candidate): boolean =>
    lengthOf(word) > longest ||
    (lengthOf(word) === longest && stuck.some((cell) => holds(word, cell)));
  const letterAt = (cell: number): string =>
    lexicon.letters.upperCase[grid.letters[cell === from ? to : cell === to ? from : cell]];
  return candidatesOf(grid, lexicon, from, to, STEPS)
    .filter(mayBeMeant)
    .sort((a, b) => b - a)
    .map((word) => cellsOf(word).map(letterAt).join(''))
    .find((text) => lexicon.kind(text) === 'rare' && !lexicon.countsInSolo(text));
}
