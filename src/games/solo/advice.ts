import { endsWord } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Advice } from '../advice.ts';
import { OFFENSIVE } from '../screen.ts';
import { cellsOf, firstOf, holds, lengthOf, stepOf, type Candidate } from './candidate.ts';
import { swapLetters, type Grid } from './grid.ts';
import { linesThrough, matchesIn, wordsIn } from './standing.ts';
import type { FoundSwap } from './swaps.ts';
import { spell } from './words.ts';

// In this file, `grid` is the board before the swap.

/** The words that a swap will score, spelled out. */
export function textsOf({ letters }: Grid, swap: FoundSwap, lexicon: Lexicon): string[] {
  const { from, to, word, other } = swap;
  const letterAt = (cell: number): string =>
    lexicon.letters.upperCase[letters[cell === from ? to : cell === to ? from : cell]];
  return [word, other].filter(Boolean).map((each) => cellsOf(each).map(letterAt).join(''));
}

/** Whether the advice allows every word that the swap scores. With no advice, any word will do. */
export function followsAdvice(
  grid: Grid,
  swap: FoundSwap,
  lexicon: Lexicon,
  advice?: Advice,
): boolean {
  if (!advice) return true;
  const wantsEveryday = advice.words === 'everyday';
  const kind = lexicon.only(wantsEveryday ? 'everyday' : 'coarse');
  const isAllowed = (word: Candidate): boolean =>
    !word ||
    endsWord(spell(kind, grid.letters, firstOf(word), stepOf(word), lengthOf(word))) ===
      wantsEveryday;
  swapLetters(grid, swap.from, swap.to);
  const allowed = isAllowed(swap.word) && isAllowed(swap.other);
  swapLetters(grid, swap.from, swap.to);
  return allowed;
}

/**
 * Whether a moved letter would spell a coarse word or a slur that does not score, but can be read
 * on the board. One inside a scored word, as in CLASS, is innocent. A dictionary that marks no word
 * as coarse is taken at its word.
 */
export function leavesOffence(grid: Grid, swap: FoundSwap, lexicon: Lexicon): boolean {
  const { from, to, word, other } = swap;
  const coarse = lexicon.only('coarse');
  if (!coarse.root) return false;
  const isScored = (cells: number[]): boolean =>
    [word, other].some((each) => cells.every((cell) => holds(each, cell)));
  const offends = (moved: number): boolean =>
    linesThrough(moved).some((line) =>
      wordsIn(line, grid.letters, coarse)
        .concat(matchesIn(line, grid.letters, OFFENSIVE, lexicon.letters))
        .some((cells) => cells.includes(moved) && !isScored(cells)),
    );
  swapLetters(grid, from, to);
  const offence = offends(from) || offends(to);
  swapLetters(grid, from, to);
  return offence;
}
