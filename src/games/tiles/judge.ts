import { toLetters, type Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { isCell, refusal, type CellLetter, type Refusal, type Word } from '../move.ts';
import { RACK_SIZE, SIDE, STAR, tileOf, tileValue } from './layout.ts';
import {
  CELLS,
  crossStep,
  EMPTY,
  LETTER_FACTORS,
  pointsOf,
  runThrough,
  WORD_FACTORS,
  type Square,
} from './squares.ts';

export interface Judgement {
  points: number;
  /** The main word first. */
  words: Word[];
}

/** What is left of a rack without some tiles, or undefined if it lacks one. */
export function removeTiles(rack: string, tiles: Iterable<string>): string | undefined {
  for (const tile of tiles) {
    if (!rack.includes(tile)) return;
    rack = rack.replace(tile, '');
  }
  return rack;
}

export const tilesOf = (placement: CellLetter[], letters: Letters): string[] =>
  placement.map(({ letter }) => tileOf(letter, letters));

export const isEmptyBoard = (board: string): boolean => !/[^.]/.test(board);

const isTile = (tile: CellLetter | undefined, { upperCase, lowerCase }: Letters): boolean =>
  isCell(tile?.cell, CELLS) &&
  typeof tile.letter === 'string' &&
  tile.letter.length === 1 &&
  (upperCase + lowerCase).includes(tile.letter);

/** `crossing` is the run through the cell across the play; `tile` is what lies on it now. */
function squareAt(
  board: string,
  cell: number,
  crossing: number[],
  tile: string,
  letters: Letters,
): Square {
  const open = board[cell] === EMPTY;
  const crossValue = crossing.reduce((sum, at) => sum + tileValue(board[at], letters), 0);
  return {
    open,
    value: tileValue(tile, letters),
    letterFactor: open ? LETTER_FACTORS[cell] : 1,
    wordFactor: open ? WORD_FACTORS[cell] : 1,
    crossValue: crossing.length > 1 ? crossValue : -1,
  };
}

/** Scores a placement, or says what is wrong with it. Without a rack, any tiles will do. */
export function judgePlacement(
  board: string,
  placement: CellLetter[],
  lexicon: Lexicon,
  rack?: string,
): Judgement | Refusal {
  const { letters } = lexicon;
  if (!Array.isArray(placement) || !placement.length) return refusal('not-a-move');
  if (placement.length > RACK_SIZE) return refusal('not-on-the-rack');
  if (![...placement].every((tile) => isTile(tile, letters))) return refusal('not-a-move');
  if (rack !== undefined && removeTiles(rack, tilesOf(placement, letters)) === undefined) {
    return refusal('not-on-the-rack');
  }
  const after = [...board];
  for (const { cell, letter } of placement) {
    if (after[cell] !== EMPTY) return refusal('square-taken');
    after[cell] = letter;
  }

  const cells = placement.map(({ cell }) => cell);
  const [first] = cells;
  const inRow = cells.every((cell) => cell - (cell % SIDE) === first - (first % SIDE));
  const inColumn = cells.every((cell) => cell % SIDE === first % SIDE);
  if (!inRow && !inColumn) return refusal('not-in-one-line');
  // A lone tile is in both, and its main word runs across if it makes one there.
  const step = inColumn && (!inRow || runThrough(after, first, 1).length < 2) ? SIDE : 1;
  const main = runThrough(after, first, step);
  if (!cells.every((cell) => main.includes(cell))) return refusal('gap-in-the-line');

  const crossings = main.map((cell) =>
    cells.includes(cell) ? runThrough(board, cell, crossStep(step)) : [],
  );
  const runs = [main, ...crossings].filter((run) => run.length > 1);
  if (isEmptyBoard(board)) {
    if (!cells.includes(STAR)) return refusal('off-the-star');
    if (!runs.length) return refusal('too-short');
  } else if (runs.flat().every((cell) => board[cell] === EMPTY)) {
    return refusal('not-touching');
  }

  const words = runs.map((run) => ({
    text: toLetters(run.map((cell) => after[cell]).join(''), letters),
    cells: run,
  }));
  const unknown = words.filter(({ text }) => !lexicon.has(text));
  if (unknown.length) return refusal('unknown-words', unknown);
  const squares = main.map((cell, index) =>
    squareAt(board, cell, crossings[index], after[cell], letters),
  );
  return { points: pointsOf(squares, 0, squares.length), words };
}
