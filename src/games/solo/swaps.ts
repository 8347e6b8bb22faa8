import type { RootedGraph } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { holds, pointsOf, type Candidate } from './candidate.ts';
import { CELLS, FOREIGN, freeCells, reach, SIDE, type Grid } from './grid.ts';
import { candidatesOf, chooseWords, forEachCandidate, letterBit, STEPS } from './words.ts';
import type { Swap } from '../move.ts';

export interface ScoringSwap extends Swap {
  points: number;
}

export interface FoundSwap extends ScoringSwap {
  /** The words that it scores, in either order; one may be 0. */
  word: Candidate;
  other: Candidate;
}

/** The candidates through each cell for each letter moved there, the best first. */
function candidateTable(
  grid: Grid,
  free: number[],
  counted: RootedGraph,
): (Candidate[] | undefined)[] {
  const table = Array<Candidate[] | undefined>(CELLS * (FOREIGN + 1));
  const choices = free.reduce((mask, cell) => mask | letterBit(grid.letters[cell]), 0);
  for (const cell of free) {
    for (const step of STEPS) {
      forEachCandidate(grid, counted, cell, step, cell, choices, (word, letter) => {
        const words = table[letter * CELLS + cell];
        if (!words) table[letter * CELLS + cell] = [word];
        else if (word > words[0]) words.unshift(word);
        else words.push(word);
      });
    }
  }
  return table;
}

/**
 * Each scoring swap once. Two cells that no run can join have no say in each other's word, so
 * most swaps are two look-ups in a table.
 */
export function scoringSwaps(grid: Grid, lexicon: Lexicon): FoundSwap[] {
  const { letters, marks } = grid;
  const free = freeCells(marks);
  const counted = lexicon.only('solo');
  const table = candidateTable(grid, free, counted);
  const none = [0];
  const swaps: FoundSwap[] = [];

  free.forEach((from, index) => {
    const rowEnd = from + reach(marks, from, 1);
    const columnEnd = from + reach(marks, from, SIDE) * SIDE;
    for (let later = index + 1; later < free.length; later++) {
      const to = free[later];
      if (letters[from] === letters[to]) continue;
      const here = table[letters[to] * CELLS + from] ?? none;
      const there = table[letters[from] * CELLS + to] ?? none;
      let word = here[0];
      let other = there[0];
      if (to <= rowEnd || (to <= columnEnd && (to - from) % SIDE === 0)) {
        // The table knows of one moved letter only, so runs through both are read again.
        const candidates = candidatesOf(grid, counted, from, to, [to <= rowEnd ? 1 : SIDE]);
        for (const each of here) if (!holds(each, to)) candidates.push(each);
        for (const each of there) if (!holds(each, from)) candidates.push(each);
        [word, other] = chooseWords(candidates, from, to);
      }
      if (word || other)
        swaps.push({ from, to, points: pointsOf(marks, word, other), word, other });
    }
  });
  return swaps;
}

/** The moved cell that a swap leaves in no word, or -1. */
export function stuckCellOf({ from, to, word, other }: FoundSwap): number {
  if (word && other) return -1;
  return !holds(word | other, from) ? from : !holds(word | other, to) ? to : -1;
}
