import {
  endsWord,
  follow,
  highestBit,
  lettersAfter,
  type RootedGraph,
} from '../../lexicon/graph.ts';
import { candidateAt, holds, isAcross, sharedCell, type Candidate } from './candidate.ts';
import { FOREIGN, reach, SIDE, swapLetters, type Grid } from './grid.ts';

export const SHORTEST_WORD = 3;

/** The four ways in which a word can be read. */
export const STEPS = [1, -1, SIDE, -SIDE];

export const letterBit = (letter: number): number => (letter < FOREIGN ? 1 << letter : 0);

/** The graph's edge after `length` letters of the board, or 0 if no word begins so. */
export function spell(
  { graph, root }: RootedGraph,
  letters: number[],
  first: number,
  step: number,
  length: number,
): number {
  let edge = root;
  for (let index = 0; edge && index < length; index++) {
    const letter = letters[first + index * step];
    edge = letter < FOREIGN ? follow(graph, edge, letter) : 0;
  }
  return edge;
}

/**
 * Visits each candidate that is read through a free cell by `step`, for each letter of the mask
 * `choices` that could be moved there. `other` is the move's second cell, or else `cell` again.
 */
export function forEachCandidate(
  { letters, marks }: Grid,
  words: RootedGraph,
  cell: number,
  step: number,
  other: number,
  choices: number,
  visit: (word: Candidate, letter: number) => void,
): void {
  const { graph } = words;
  const own = letters[cell];
  const after = reach(marks, cell, step);
  for (let lead = reach(marks, cell, -step); lead >= 0 && lead + after > 1; lead--) {
    const first = cell - lead * step;
    const prefix = spell(words, letters, first, step, lead);
    for (let rest = lettersAfter(graph, prefix) & choices; rest; rest ^= 1 << letters[cell]) {
      letters[cell] = highestBit(rest);
      let edge = prefix;
      for (let length = lead + 1; edge && length <= lead + 1 + after; length++) {
        const last = first + (length - 1) * step;
        edge = letters[last] < FOREIGN ? follow(graph, edge, letters[last]) : 0;
        if (
          length >= SHORTEST_WORD &&
          endsWord(edge) &&
          // A run that is a word both ways is read forward.
          (step > 0 || !endsWord(spell(words, letters, last, -step, length)))
        ) {
          visit(candidateAt(marks, first, step, length, cell, other), letters[cell]);
        }
      }
    }
  }
  letters[cell] = own;
}

/** The candidates of a swap that are read by `steps` through `from`, or the other way through `to`. */
export function candidatesOf(
  grid: Grid,
  words: RootedGraph,
  from: number,
  to: number,
  steps: number[],
): Candidate[] {
  const { letters } = grid;
  const found: Candidate[] = [];
  if (letters[from] === letters[to]) return found;
  swapLetters(grid, from, to);
  for (const step of steps) {
    forEachCandidate(grid, words, from, step, to, letterBit(letters[from]), (word) =>
      found.push(word),
    );
    forEachCandidate(grid, words, to, -step, from, letterBit(letters[to]), (word) =>
      found.push(word),
    );
  }
  swapLetters(grid, from, to);
  return found;
}

/** The candidates of a swap that score, the better first; 0 stands for none. */
export function chooseWords(
  candidates: Candidate[],
  from: number,
  to: number,
): [Candidate, Candidate] {
  let best = 0;
  let second = 0;
  for (const word of candidates) if (word > best) best = word;
  const inBest = holds(best, from) ? from : to;
  if (inBest === to || !holds(best, to)) {
    for (const word of candidates) {
      if (
        word > second &&
        !holds(word, inBest) &&
        (isAcross(word) !== isAcross(best) || sharedCell(word, best) < 0)
      ) {
        second = word;
      }
    }
  }
  return [best, second];
}
