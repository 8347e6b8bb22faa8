// Words that can be read on a board, whether or not they have scored.
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import { endsWord, follow, type RootedGraph } from '../../lexicon/graph.ts';
import { FOREIGN, rowOf, SIDE } from './grid.ts';
import { SHORTEST_WORD } from './words.ts';

const lineFrom = (first: number, step: number): number[] =>
  [...Array(SIDE)].map((_, index) => first + index * step);

const ROWS = lineFrom(0, SIDE).map((first) => lineFrom(first, 1));
const COLUMNS = lineFrom(0, 1).map((first) => lineFrom(first, SIDE));

/** The cells of every row and column. */
export const LINES = [...ROWS, ...COLUMNS];

export const linesThrough = (cell: number): number[][] => [ROWS[rowOf(cell)], COLUMNS[cell % SIDE]];

/** The cells of each word of a graph that stands in a line, forward or backward. */
export function wordsIn(
  line: number[],
  letters: number[],
  { graph, root }: RootedGraph,
): number[][] {
  const found: number[][] = [];
  for (let first = 0; first < SIDE; first++) {
    for (let step = -1; step <= 1; step += 2) {
      let edge = root;
      for (let last = first; edge && last >= 0 && last < SIDE; last += step) {
        const letter = letters[line[last]];
        edge = letter < FOREIGN ? follow(graph, edge, letter) : 0;
        if (endsWord(edge) && Math.abs(last - first) + 1 >= SHORTEST_WORD) {
          found.push(line.slice(Math.min(first, last), Math.max(first, last) + 1));
        }
      }
    }
  }
  return found;
}

/** The cells of each match of a pattern in a line, overlapping ones too. */
export function matchesIn(
  line: number[],
  letters: number[],
  pattern: RegExp,
  { upperCase }: Letters,
): number[][] {
  let text = '';
  for (const cell of line) text += upperCase[letters[cell]] ?? ' ';
  const found: number[][] = [];
  for (let from = 0; ;) {
    const match = pattern.exec(text.slice(from));
    if (!match) return found;
    const first = from + match.index;
    found.push(line.slice(first, first + match[0].length));
    from = first + 1;
  }
}
