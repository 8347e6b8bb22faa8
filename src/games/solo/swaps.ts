import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Candidate } from './candidate.ts';
import { CELLS, FOREIGN, freeCells, reach, SIDE, type Grid } from './grid.ts';
import { chooseWords, forEachCandidate, letterBit } from './words.ts';

/** The best word through each cell for each letter moved there. Reused from call to call. */
const bestWords = new Int32Array(CELLS * (FOREIGN + 1));

/**
 * Visits each scoring swap once, with its words in either order. Two cells that no run can join
 * have no say in each other's word, so most swaps are two look-ups in a table.
 */
export function forEachSwap(
  grid: Grid,
  lexicon: Lexicon,
  visit: (from: number, to: number, word: Candidate, other: Candidate) => void,
): void {
  const { letters, marks } = grid;
  const free = freeCells(marks);
  const choices = free.reduce((mask, cell) => mask | letterBit(letters[cell]), 0);
  bestWords.fill(0);
  for (const cell of free) {
    forEachCandidate(grid, lexicon, cell, cell, choices, (word, letter) => {
      if (word > bestWords[letter * CELLS + cell]) bestWords[letter * CELLS + cell] = word;
    });
  }

  free.forEach((from, index) => {
    const rowEnd = from + reach(marks, from, 1);
    const columnEnd = from + reach(marks, from, SIDE) * SIDE;
    while (++index < free.length) {
      const to = free[index];
      if (letters[from] === letters[to]) continue;
      let word = bestWords[letters[to] * CELLS + from];
      let other = bestWords[letters[from] * CELLS + to];
      if (to <= rowEnd || (to <= columnEnd && (to - from) % SIDE === 0)) {
        [word, other] = chooseWords(grid, lexicon, from, to);
      }
      if (word || other) visit(from, to, word, other);
    }
  });
}
