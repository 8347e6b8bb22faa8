import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import {
  endsWord,
  follow,
  highestBit,
  lettersAfter,
  type RootedGraph,
} from '../../lexicon/graph.ts';
import { isEmptyBoard } from './judge.ts';
import { SIDE, STAR } from './layout.ts';
import type { CountedRack } from './rack.ts';
import { CELLS, crossStep, EMPTY, LETTER_FACTORS, WORD_FACTORS, type Square } from './squares.ts';

/** A letter mask with all 32 bits set. */
export const ANY_LETTER = -1;
const NO_LETTER = -1;

/** A square of a row or column, with what the searches need to know of it. */
export interface LaneSquare extends Square {
  cell: number;
  /** The number of the letter here, unless the square is open. */
  letter: number;
  /** The letters that may lie here: the one that does, or the rack's that make a word across. */
  allowed: number;
}

/**
 * Where a play can first meet the board: an empty square with tiles across from it or behind it,
 * or a tile that a play runs into. Each play is found from the first anchor that it covers.
 */
export interface Anchor extends Pick<LaneSquare, 'open' | 'allowed'> {
  index: number;
  /** Where the old tiles just before it start; `index` if there are none. */
  start: number;
  /** How many tiles fit before it without covering another anchor. */
  room: number;
}

export interface Lanes {
  /** Every row and then every column, each closed by a square that allows no letter. */
  squares: LaneSquare[];
  anchors: Anchor[];
}

/** Where the columns begin in `squares`. */
export const FIRST_COLUMN = SIDE * (SIDE + 1);

/** Each cell's letter, by its number in the alphabet, and its tile's value. */
interface Tiles {
  letters: number[];
  values: number[];
}

function readTiles(board: string, { upperCase, lowerCase, tileValues }: Letters): Tiles {
  const letters = Array<number>(CELLS).fill(NO_LETTER);
  const values = Array<number>(CELLS).fill(0);
  for (let cell = 0; cell < CELLS; cell++) {
    if (board[cell] === EMPTY) continue;
    const letter = upperCase.indexOf(board[cell]);
    letters[cell] = letter < 0 ? lowerCase.indexOf(board[cell]) : letter;
    values[cell] = letter < 0 ? 0 : tileValues[letter];
  }
  return { letters, values };
}

const openSquare = (cell: number, allowed: number): LaneSquare => ({
  cell,
  open: true,
  letter: NO_LETTER,
  value: 0,
  letterFactor: LETTER_FACTORS[cell],
  wordFactor: WORD_FACTORS[cell],
  crossValue: -1,
  allowed,
});

/** Most squares have no tile on or across from them, and so are the same on every board. */
const PLAIN_SQUARES = Array.from({ length: CELLS }, (_, cell) => openSquare(cell, ANY_LETTER));
const WALL = openSquare(0, 0);

/** The square at a cell of lane number `line`. The lanes on either side are `across` cells away. */
function laneSquare(
  { letters, values }: Tiles,
  { graph, root }: RootedGraph,
  playable: number,
  cell: number,
  line: number,
  across: number,
): LaneSquare {
  if (letters[cell] !== NO_LETTER) {
    const square = openSquare(cell, 1 << letters[cell]);
    square.open = false;
    square.letter = letters[cell];
    square.value = values[cell];
    square.letterFactor = 1;
    square.wordFactor = 1;
    return square;
  }
  let first = cell;
  let last = cell;
  for (let left = line; left > 0 && letters[first - across] !== NO_LETTER; left--) first -= across;
  for (let left = SIDE - 1 - line; left > 0 && letters[last + across] !== NO_LETTER; left--) {
    last += across;
  }
  if (first === last) return PLAIN_SQUARES[cell];

  const square = openSquare(cell, 0);
  square.crossValue = 0;
  for (let at = first; at <= last; at += across) square.crossValue += values[at];
  let prefix = root;
  for (let at = first; at < cell; at += across) prefix = follow(graph, prefix, letters[at]);
  for (let rest = lettersAfter(graph, prefix) & playable; rest;) {
    const letter = highestBit(rest);
    rest ^= 1 << letter;
    let edge = follow(graph, prefix, letter);
    for (let at = cell + across; edge && at <= last; at += across) {
      edge = follow(graph, edge, letters[at]);
    }
    if (endsWord(edge)) square.allowed |= 1 << letter;
  }
  return square;
}

export function lanesOf(
  board: string,
  rack: CountedRack,
  words: RootedGraph,
  alphabet: Letters,
): Lanes {
  const tiles = readTiles(board, alphabet);
  const playable = rack.blanks ? ANY_LETTER : rack.held;
  const squares: LaneSquare[] = [];
  const anchors: Anchor[] = [];
  const firstCell = isEmptyBoard(board) ? STAR : -1;
  for (const step of [1, SIDE]) {
    const across = crossStep(step);
    for (let line = 0; line < SIDE; line++) {
      let start = squares.length;
      let room = 0;
      for (let place = 0; place < SIDE; place++) {
        const cell = line * across + place * step;
        const square = laneSquare(tiles, words, playable, cell, line, across);
        const index = squares.push(square) - 1;
        const { open, allowed, crossValue } = square;
        if (open ? crossValue >= 0 || start < index || cell === firstCell : room) {
          if (allowed) anchors.push({ index, start, room, open, allowed });
          room = 0;
        } else if (open) room++;
        if (open) start = index + 1;
      }
      squares.push(WALL);
    }
  }
  return { squares, anchors };
}
