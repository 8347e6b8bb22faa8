// The baseline for the tile generator: a trie of maps, walked from every square of every line.
import { english } from '../../src/lexicon/alphabets/en.ts';
import type { Play } from '../../src/engine/index.ts';
import type { CellLetter } from '../../src/games/move.ts';
import { premiumAt, SIDE, STAR, tileValue } from '../../src/games/tiles/layout.ts';

export interface Trie {
  isWord: boolean;
  next: Map<string, Trie>;
}

export function trieOf(words: string[]): Trie {
  const root: Trie = { isWord: false, next: new Map() };
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.next.has(letter)) node.next.set(letter, { isWord: false, next: new Map() });
      node = node.next.get(letter) as Trie;
    }
    node.isWord = true;
  }
  return root;
}

function isWord(trie: Trie, text: string): boolean {
  let node: Trie | undefined = trie;
  for (const letter of text.toUpperCase()) node = node?.next.get(letter);
  return !!node?.isWord;
}

const valueOf = (text: string): number =>
  [...text].reduce((sum, tile) => sum + tileValue(tile, english), 0);

/** A square, with the tiles on either side of it across the line. */
interface Square {
  cell: number;
  tile: string;
  before: string;
  after: string;
}

function lineOf(board: string, line: number, across: boolean): Square[] {
  const places = [...Array(SIDE).keys()];
  const cellAt = (i: number, j: number): number => (across ? i * SIDE + j : j * SIDE + i);
  return places.map((place) => {
    const crossing = places.map((other) => board[cellAt(other, place)]).join('');
    return {
      cell: cellAt(line, place),
      tile: crossing[line],
      before: crossing.slice(0, line).split('.').at(-1) ?? '',
      after: crossing.slice(line + 1).split('.')[0],
    };
  });
}

function score(word: Square[], placement: CellLetter[]): number {
  let main = 0;
  let factor = 1;
  let extra = placement.length === 7 ? 50 : 0;
  for (const { cell, tile, before, after } of word) {
    const laid = placement.find((each) => each.cell === cell);
    const premium = laid ? premiumAt(cell) : '.';
    const value =
      tileValue(laid?.letter ?? tile, english) * ('.dt'.indexOf(premium.replace(/[DT]/, '.')) + 1);
    const wordFactor = premium === 'D' ? 2 : premium === 'T' ? 3 : 1;
    main += value;
    factor *= wordFactor;
    if (laid && (before || after)) extra += (valueOf(before + after) + value) * wordFactor;
  }
  return main * factor + extra;
}

export function plainMoves(board: string, rack: string, trie: Trie): Play[] {
  const plays: Play[] = [];
  const touches = ({ cell, tile, before, after }: Square): boolean =>
    cell === STAR || tile !== '.' || !!before || !!after;

  for (const across of [true, false]) {
    for (let line = 0; line < SIDE; line++) {
      const squares = lineOf(board, line, across);
      const walk = (
        start: number,
        at: number,
        node: Trie,
        left: string,
        laid: CellLetter[],
      ): void => {
        const square = squares[at];
        if (square && square.tile !== '.') {
          const next = node.next.get(square.tile.toUpperCase());
          return next && walk(start, at + 1, next, left, laid);
        }
        if (node.isWord && laid.length) {
          const word = squares.slice(start, at);
          const lone = laid.length === 1 && word.find(({ cell }) => cell === laid[0].cell);
          const foundAcross = !across && lone && (lone.before || lone.after);
          if (word.some(touches) && !foundAcross)
            plays.push({ placement: laid, points: score(word, laid) });
        }
        if (!square) return;
        const { cell, before, after } = square;
        for (const [letter, next] of node.next) {
          for (const tile of [letter, '?']) {
            if (!left.includes(tile)) continue;
            if ((before || after) && !isWord(trie, before + letter + after)) continue;
            const placed = { cell, letter: tile === '?' ? letter.toLowerCase() : letter };
            walk(start, at + 1, next, left.replace(tile, ''), [...laid, placed]);
          }
        }
      };
      for (let start = 0; start < SIDE; start++) {
        const afterTile = start > 0 && squares[start - 1].tile !== '.';
        const inReach = squares.slice(start, start + rack.length + 1).some(touches);
        if (!afterTile && inReach) walk(start, start, trie, rack, []);
      }
    }
  }
  return plays;
}
