import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { SoloPosition } from './types.ts';

export const SIDE = 10;
export const CELLS = 100;

/** The number of a letter that the dictionary's alphabet lacks. It is in no word. */
export const FOREIGN = 32;

// A cell's mark says in which directions it is closed to new words. A free cell has none.
const ACROSS = 1;
const DOWN = 2;
export const STUCK = ACROSS | DOWN | 4;

/** A Sóló board in the form that the rules and the search work on. */
export interface Grid {
  /** Each cell's letter, by its number in the alphabet. */
  letters: number[];
  marks: number[];
}

/** The mark of a word whose cells are `step` apart. */
export const markOf = (step: number): number => (step & 1 ? ACROSS : DOWN);

export const rowOf = (cell: number): number => (cell / SIDE) | 0;

export function marksOf({ words, stuck }: SoloPosition): number[] {
  const marks = Array<number>(CELLS).fill(0);
  for (const { cells } of words) {
    for (const cell of cells) marks[cell] |= markOf(cells[1] - cells[0]);
  }
  for (const cell of stuck) marks[cell] = STUCK;
  return marks;
}

export function gridOf(position: SoloPosition, { upperCase }: Letters): Grid {
  const letters = [...position.board].map((letter) => {
    const number = upperCase.indexOf(letter);
    return number < 0 ? FOREIGN : number;
  });
  return { letters, marks: marksOf(position) };
}

export function freeCells(marks: number[]): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (!marks[cell]) cells.push(cell);
  return cells;
}

export function swapLetters({ letters }: Grid, from: number, to: number): void {
  const letter = letters[from];
  letters[from] = letters[to];
  letters[to] = letter;
}

/** How many cells past `cell`, and at most `limit`, a word may run in the direction of `step`. */
export function reach(marks: number[], cell: number, step: number, limit = SIDE): number {
  const place = step & 1 ? cell % SIDE : rowOf(cell);
  const room = Math.min(limit, step > 0 ? SIDE - 1 - place : place);
  let count = 0;
  while (count < room && !(marks[cell + (count + 1) * step] & markOf(step))) count++;
  return count;
}
