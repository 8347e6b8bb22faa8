import type { Lexicon } from '../../lexicon/lexicon.ts';
import { refuse, type CellLetter, type Refusal, type Word } from '../move.ts';
import { RACK_SIZE } from './layout.ts';
import { SIDE, STAR, tileOf } from './layout.ts';
import { isCell } from '../cells.ts';
import { CELLS, crossStep, EMPTY, pointsOf, runThrough, squareAt } from './squares.ts';

export interface Judgement {
  points: number;
  /** The main word first. */
  words: Word[];
}

/** What is left of a rack without some tiles, or undefined if it lacks one. */
export function without(rack: string, tiles: Iterable<string>): string | undefined {
  for (const tile of tiles) {
    if (!rack.includes(tile)) return;
    rack = rack.replace(tile, '');
  }
  return rack;
}

export const tilesOf = (placement: CellLetter[]): string[] =>
  placement.map(({ letter }) => tileOf(letter));

export const isBare = (board: string): boolean => !/[^.]/.test(board);

const isTile = (tile?: CellLetter): boolean =>
  isCell(tile?.cell, CELLS) && typeof tile.letter === 'string' && /^[a-z]$/i.test(tile.letter);

/** Scores a placement, or says what is wrong with it. Without a rack, any tiles will do. */
export function judgePlacement(
  board: string,
  placement: CellLetter[],
  lexicon: Lexicon,
  rack?: string,
): Judgement | Refusal {
  if (!Array.isArray(placement) || !placement.length) return refuse('not-a-move');
  if (placement.length > RACK_SIZE) return refuse('not-on-the-rack');
  if (![...placement].every(isTile)) return refuse('not-a-move');
  if (rack !== undefined && without(rack, tilesOf(placement)) === undefined) {
    return refuse('not-on-the-rack');
  }
  const after = [...board];
  for (const { cell, letter } of placement) {
    if (after[cell] !== EMPTY) return refuse('square-taken');
    after[cell] = letter;
  }

  const cells = placement.map(({ cell }) => cell);
  const [first] = cells;
  const inRow = cells.every((cell) => cell - (cell % SIDE) === first - (first % SIDE));
  const inColumn = cells.every((cell) => cell % SIDE === first % SIDE);
  if (!inRow && !inColumn) return refuse('not-in-one-line');
  // A lone tile is in both, and its main word runs across if it makes one there.
  const step = inColumn && (!inRow || runThrough(after, first, 1).length < 2) ? SIDE : 1;
  const main = runThrough(after, first, step);
  if (!cells.every((cell) => main.includes(cell))) return refuse('gap-in-the-line');

  const crossings = main.map((cell) =>
    cells.includes(cell) ? runThrough(board, cell, crossStep(step)) : [],
  );
  const runs = [main, ...crossings].filter((run) => run.length > 1);
  if (isBare(board)) {
    if (!cells.includes(STAR)) return refuse('off-the-star');
    if (!runs.length) return refuse('too-short');
  } else if (runs.flat().every((cell) => board[cell] === EMPTY)) {
    return refuse('not-touching');
  }

  const words = runs.map((run) => ({
    text: run
      .map((cell) => after[cell])
      .join('')
      .toUpperCase(),
    cells: run,
  }));
  const unknown = words.filter(({ text }) => !lexicon.has(text));
  if (unknown.length) return refuse('unknown-words', unknown);
  const squares = main.map((cell, index) => squareAt(board, cell, crossings[index], after[cell]));
  return { points: pointsOf(squares, 0, squares.length), words };
}
