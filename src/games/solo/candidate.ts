import { highestBit } from '../../lexicon/graph.ts';
import { CELLS, rowOf, SIDE } from './grid.ts';

/**
 * A word that a swap makes, packed so that the greater number is the better word. 0 is no word.
 * From the highest bits down, these are the ranking's tests in their order:
 *
 *     new letters (4 bits), length (4), moved letter near the start (4), start near an edge (3),
 *     across (1), low first cell (7), backward, which gives the lower last cell (1)
 */
export type Candidate = number;

/** `cell` and `other` are the moved cells; the word holds `cell`. */
export function candidateAt(
  marks: number[],
  first: number,
  step: number,
  length: number,
  cell: number,
  other: number,
): Candidate {
  let newLetters = 0;
  let movedAt = 0;
  for (let index = length - 1; index >= 0; index--) {
    const at = first + index * step;
    if (!marks[at]) newLetters++;
    if (at === cell || at === other) movedAt = index;
  }
  const row = rowOf(first);
  const column = first % SIDE;
  const fromEdge = Math.min(row, column, SIDE - 1 - row, SIDE - 1 - column);
  return (
    (newLetters << 20) |
    (length << 16) |
    ((SIDE - movedAt) << 12) |
    ((4 - fromEdge) << 9) |
    ((step & 1) << 8) |
    ((CELLS - first) << 1) |
    (step >>> 31)
  );
}

export const isAcross = (word: Candidate): boolean => (word & 256) > 0;
export const lengthOf = (word: Candidate): number => (word >> 16) & 15;
export const firstOf = (word: Candidate): number => CELLS - ((word >> 1) & 127);
export const stepOf = (word: Candidate): number =>
  (isAcross(word) ? 1 : SIDE) * (word & 1 ? -1 : 1);

/** In reading order. */
export function cellsOf(word: Candidate): number[] {
  const cells: number[] = [];
  for (let index = 0; index < lengthOf(word); index++) {
    cells.push(firstOf(word) + index * stepOf(word));
  }
  return cells;
}

/** The rows that a word covers and, in the ten bits below them, its columns. */
function areaOf(word: Candidate): number {
  const length = lengthOf(word);
  const lowest = firstOf(word) + (word & 1) * (length - 1) * stepOf(word);
  const run = (1 << length) - 1;
  const rows = (isAcross(word) ? 1 : run) << rowOf(lowest);
  const columns = (isAcross(word) ? run : 1) << (lowest % SIDE);
  return (rows << SIDE) | columns;
}

/** A cell that both words hold, or -1. */
export function sharedCell(word: Candidate, other: Candidate): number {
  const area = word && other && areaOf(word) & areaOf(other);
  const rows = area >> SIDE;
  const columns = area & 1023;
  return rows && columns ? highestBit(rows) * SIDE + highestBit(columns) : -1;
}

export function holds(word: Candidate, cell: number): boolean {
  const area = (1024 << rowOf(cell)) | (1 << (cell % SIDE));
  return word > 0 && (areaOf(word) & area) === area;
}

/** The letters that a move's words freeze, counting a crossing once. */
export function pointsOf(marks: number[], word: Candidate, other: Candidate): number {
  const crossing = sharedCell(word, other);
  return (word >> 20) + (other >> 20) - (crossing < 0 || marks[crossing] ? 0 : 1);
}
