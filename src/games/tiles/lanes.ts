import { endsWord, follow, lettersAfter, type WordGraph } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { SIDE, STAR } from './layout.ts';
import { highestBit } from '../cells.ts';
import { isBare } from './judge.ts';
import { crossStep, EMPTY, runThrough, squareAt, type Square } from './squares.ts';

/** A letter mask with all 32 bits set. */
export const ANY_LETTER = -1;

/** A square of a row or column, with what the generator needs to know of it. */
export interface LaneSquare extends Square {
  /** The number of the letter here. */
  tile: number;
  /** The letters that may lie here: the one that does, or those that make a word across. */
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

/** The graph's edge after the tiles on some cells, or 0 if no word goes on so. */
function spell(graph: WordGraph, edge: number, board: number[], cells: number[]): number {
  for (const cell of cells) edge = follow(graph, edge, board[cell]);
  return edge;
}

/** The letters that complete the run through an empty cell to a word. */
function lettersFitting(board: number[], cell: number, run: number[], lexicon: Lexicon): number {
  const { graph, root } = lexicon;
  const gap = run.indexOf(cell);
  const prefix = spell(graph, root, board, run.slice(0, gap));
  const suffix = run.slice(gap + 1);
  let fitting = 0;
  for (let rest = lettersAfter(graph, prefix); rest;) {
    const letter = highestBit(rest);
    rest ^= 1 << letter;
    if (endsWord(spell(graph, follow(graph, prefix, letter), board, suffix)))
      fitting |= 1 << letter;
  }
  return fitting;
}

export function lanesOf(board: string, lexicon: Lexicon): Lanes {
  const squares: LaneSquare[] = [];
  const anchors: Anchor[] = [];
  const { letters } = lexicon;
  const numbers = [...board].map((tile) =>
    Math.max(letters.upperCase.indexOf(tile), letters.lowerCase.indexOf(tile)),
  );
  const firstCell = isBare(board) ? STAR : -1;
  for (const step of [1, SIDE]) {
    for (let line = 0; line < SIDE; line++) {
      let start = squares.length;
      let room = 0;
      for (let place = 0; place < SIDE; place++) {
        const cell = line * crossStep(step) + place * step;
        const crossing = runThrough(board, cell, crossStep(step));
        const square = squareAt(board, cell, crossing, board[cell], letters) as LaneSquare;
        const index = squares.push(square) - 1;
        const crossed = crossing.length > 1;
        square.tile = numbers[cell];
        square.allowed = !square.open
          ? 1 << square.tile
          : crossed
            ? lettersFitting(numbers, cell, crossing, lexicon)
            : ANY_LETTER;
        const { open, allowed } = square;
        if (open ? crossed || start < index || cell === firstCell : room) {
          if (allowed) anchors.push({ index, start, room, open, allowed });
          room = 0;
        } else if (open) room++;
        if (open) start = index + 1;
      }
      const wall = squareAt(EMPTY, 0, [], EMPTY, letters) as LaneSquare;
      wall.tile = wall.allowed = 0;
      squares.push(wall);
    }
  }
  return { squares, anchors };
}
