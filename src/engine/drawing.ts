// Draws solutions as SVG for print: black, white and greys, with no word of any one language.
import type { Letters } from '../lexicon/alphabets/alphabet.ts';
import type { Outcome } from '../games/move.ts';
import { cellNamesOf } from '../games/notation.ts';
import type { Position } from '../games/position.ts';
import { GAMES } from '../games/registry.ts';
import { advance } from '../records/positions.ts';
import { BOARD_SIZE, drawBoard, hasLetters } from './drawing/board.ts';
import { escape, GREY, group, PAPER, RULE, sizeToFit, tag, text } from './drawing/svg.ts';

export interface SolutionSheet {
  heading: string;
  start: Position;
  moves: Outcome[];
  letters: Letters;
  /** A special's theme words, which stand out. */
  theme?: string[];
}

const WIDTH = 720;
const MARGIN = 20;
const HEADING_HEIGHT = 44;
const HEADING_SIZE = 20;
/** The width of each of a sheet's two columns. */
const COLUMN = BOARD_SIZE;
const RIGHT = WIDTH - MARGIN - COLUMN;
const LINE_HEIGHT = 16;
const LINE_SIZE = 11;

/** One line of the list: the move's number, its cells, its words, its points and the total. */
function drawMove(sheet: SolutionSheet, index: number, before: Position): string[] {
  const outcome = sheet.moves[index];
  const place = cellNamesOf(outcome, Math.sqrt(before.board.length)).join('–') || '–';
  const words = outcome.words.map((word) => word.text).join(', ');
  const marked = outcome.words.map(({ text: word }) =>
    sheet.theme?.includes(word) ? tag('tspan', { 'font-weight': 700 }, escape(word)) : escape(word),
  );
  const rack = GAMES[before.game].rackOf?.(before);
  const wordsAt = rack ? 118 : 82;
  const wordsSize = sizeToFit(words, COLUMN - 56 - wordsAt, LINE_SIZE);
  const end = { 'text-anchor': 'end' };
  return [
    text(16, 0, String(index + 1), { ...end, fill: GREY }),
    ...(rack ? [text(24, 0, rack, { fill: GREY })] : []),
    text(rack ? 88 : 24, 0, place),
    tag('text', { x: wordsAt, y: 0, 'font-size': wordsSize }, marked.join(', ')),
    text(COLUMN - 28, 0, `+${outcome.points}`, { ...end, fill: GREY }),
    text(COLUMN, 0, String(before.score + outcome.points), end),
    tag('path', { d: `M0 4.5H${COLUMN}`, stroke: RULE, 'stroke-width': 0.4 }),
  ];
}

function drawSheet(sheet: SolutionSheet): { parts: string[]; height: number } {
  const { heading, start, moves } = sheet;
  const positions = [start];
  for (const outcome of moves) positions.push(advance(positions[positions.length - 1], outcome));
  const end = positions[moves.length];

  // With no puzzle to show, the moves take its place.
  const hasPuzzle = hasLetters(start);
  const boardsEnd = HEADING_HEIGHT + COLUMN;
  const listTop = hasPuzzle ? boardsEnd + LINE_HEIGHT / 2 : HEADING_HEIGHT;
  const rows = hasPuzzle ? Math.ceil(moves.length / 2) : moves.length;
  const list = moves.map((_, index) => {
    const x = hasPuzzle && index < rows ? MARGIN : RIGHT;
    const y = listTop + ((index % rows) + 1) * LINE_HEIGHT;
    return group({ transform: `translate(${x} ${y})` }, drawMove(sheet, index, positions[index]));
  });
  const boardAt = (x: number, position: Position): string =>
    group({ transform: `translate(${x} ${HEADING_HEIGHT})` }, [
      drawBoard(position, sheet.letters, sheet.theme),
    ]);
  const headingSize = sizeToFit(heading, WIDTH - 2 * MARGIN, HEADING_SIZE);
  return {
    height: Math.max(boardsEnd, listTop + rows * LINE_HEIGHT) + MARGIN,
    parts: [
      text(MARGIN, HEADING_HEIGHT - 10, heading, { 'font-size': headingSize, 'font-weight': 700 }),
      ...(hasPuzzle ? [boardAt(MARGIN, start)] : []),
      boardAt(hasPuzzle ? RIGHT : MARGIN, end),
      group({ 'font-size': LINE_SIZE }, list),
    ],
  };
}

/** An SVG document with each sheet below the last: its deal, its solved board and its moves. */
export function drawSolution(...sheets: SolutionSheet[]): string {
  let height = 0;
  const drawn = sheets.map((sheet) => {
    const top = height;
    const { parts, height: sheetHeight } = drawSheet(sheet);
    height += sheetHeight;
    return group({ transform: `translate(0 ${top})` }, parts);
  });
  const content = [
    tag('title', {}, escape(sheets.map(({ heading }) => heading).join('; '))),
    tag('rect', { width: WIDTH, height, fill: PAPER }),
    ...drawn,
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: WIDTH,
    height,
    viewBox: `0 0 ${WIDTH} ${height}`,
    'font-family': 'Helvetica, Arial, sans-serif',
  };
  return tag('svg', attributes, `\n${content.join('\n')}\n`);
}
