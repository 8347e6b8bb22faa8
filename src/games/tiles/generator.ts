import { endsWord, follow, highestBit, lettersAfter } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { CellLetter } from '../move.ts';
import { ANY_LETTER, FIRST_COLUMN, lanesOf } from './lanes.ts';
import { AS_BLANK, countRack } from './rack.ts';
import { pointsOf } from './squares.ts';

export interface Play {
  placement: CellLetter[];
  points: number;
}

/**
 * Visits each legal play once. `placement` builds the play's tiles, and works only during the
 * visit. The rack's word beginnings are walked once, and each is tried before every anchor.
 */
export function forEachPlay(
  board: string,
  rack: string,
  lexicon: Lexicon,
  visit: (points: number, placement: () => CellLetter[]) => void,
): void {
  const { graph, root } = lexicon;
  const { upperCase, lowerCase, tileValues } = lexicon.letters;
  const characters = [...upperCase.padEnd(AS_BLANK), ...lowerCase];
  const values = characters.map((_, tile) => tileValues[tile] ?? 0);
  const counted = countRack(rack, lexicon.letters);
  const { squares, anchors } = lanesOf(board, counted, lexicon, lexicon.letters);
  const { counts } = counted;
  let { held, blanks } = counted;

  /** The tiles that have left the rack, in the order of the word. */
  const laid: number[] = [];
  let count = 0;
  let start = 0;
  let end = 0;
  let anchor = 0;

  function placement(): CellLetter[] {
    // Sized in advance: a grown array keeps spare room, and one rack can have thousands of plays.
    const tiles = Array<CellLetter>(count);
    for (let index = start, next = 0; index < end; index++) {
      const { open, cell } = squares[index];
      if (open) tiles[next] = { cell, letter: characters[laid[next++]] };
    }
    return tiles;
  }

  function visitPlay(): void {
    // A lone tile with a word each way has been found along its row already.
    if (count === 1 && anchor >= FIRST_COLUMN && squares[anchor].crossValue >= 0) return;
    for (let index = start, next = 0; index < end; index++) {
      if (squares[index].open) squares[index].value = values[laid[next++]];
    }
    visit(pointsOf(squares, start, end), placement);
  }

  /** Lays each tile that can follow `edge`, on the square `index` or, if -1, in a beginning. */
  function layEach(edge: number, choices: number, index: number): void {
    const { open, allowed } = squares[index + 1];
    const wanted = open && !blanks ? allowed & held : allowed;
    while (choices) {
      const letter = highestBit(choices);
      const bit = 1 << letter;
      const next = follow(graph, edge, letter);
      choices ^= bit;
      // Most letters lead nowhere, and looking a square ahead is cheaper than laying them.
      if (index >= 0 && !endsWord(next) && !(lettersAfter(graph, next) & wanted)) continue;
      if (held & bit) {
        counts[letter]--;
        if (!counts[letter]) held ^= bit;
        layTile(next, letter, index);
        counts[letter]++;
        held |= bit;
      }
      if (blanks) {
        blanks--;
        layTile(next, letter + AS_BLANK, index);
        blanks++;
      }
    }
  }

  function layTile(edge: number, tile: number, index: number): void {
    laid[count++] = tile;
    if (index < 0) tryBeginning(edge);
    else extend(edge, index + 1);
    count--;
  }

  const choicesAfter = (edge: number): number =>
    lettersAfter(graph, edge) & (blanks ? ANY_LETTER : held);

  function extend(edge: number, index: number): void {
    while (edge && !squares[index].open) edge = follow(graph, edge, squares[index++].letter);
    if (endsWord(edge) && index > anchor && index > start + 1) {
      end = index;
      visitPlay();
    }
    const choices = choicesAfter(edge) & squares[index].allowed;
    if (choices) layEach(edge, choices, index);
  }

  /** Tries the tiles laid so far just before each anchor that has room for them. */
  function tryBeginning(edge: number): void {
    const onward = lettersAfter(graph, edge);
    const choices = choicesAfter(edge);
    for (let i = 0; i < anchors.length && anchors[i].room >= count; i++) {
      const { index, allowed, open } = anchors[i];
      if ((open ? choices : onward) & allowed) {
        anchor = index;
        start = index - count;
        if (open) layEach(edge, choices & allowed, index);
        else extend(edge, index);
      }
    }
    if (choices && anchors[0].room > count) layEach(edge, choices, -1);
  }

  for (const each of anchors.filter(({ open }) => open)) {
    anchor = each.index;
    start = each.start;
    extend(root, start);
  }
  anchors.sort((a, b) => b.room - a.room);
  if (anchors[0]?.room) layEach(root, choicesAfter(root), -1);
}
