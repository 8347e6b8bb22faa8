import { toLetters, type Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { Word } from '../../games/move.ts';
import { columnName } from '../../games/notation.ts';
import type { Position } from '../../games/position.ts';
import { GREY, group, INK, round, RULE, tag, text, TINT, type Attributes } from './svg.ts';

/** A board's width and height, with the names of its rows and columns. */
export const BOARD_SIZE = 330;
const EMPTY = '.';
/** The room for those names. */
export const LABEL = 16;

/** A deal that starts on an empty board has no puzzle to show. */
export const hasLetters = ({ board }: Position): boolean =>
  [...board].some((letter) => letter !== EMPTY);

/** A ribbon around a word, and an arrowhead where its reading starts. */
function drawRibbon(
  { cells }: Word,
  side: number,
  size: number,
): { band: Attributes; arrow: string } {
  const [[x1, y1], [x2, y2]] = [cells[0], cells[cells.length - 1]].map((cell) => [
    ((cell % side) + 0.5) * size,
    (Math.floor(cell / side) + 0.5) * size,
  ]);
  const radius = size * 0.41;
  const band = {
    x: Math.min(x1, x2) - radius,
    y: Math.min(y1, y2) - radius,
    width: Math.abs(x2 - x1) + 2 * radius,
    height: Math.abs(y2 - y1) + 2 * radius,
    rx: radius,
  };
  const angle = Math.round((Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI);
  const transform = `translate(${round(x1)} ${round(y1)}) rotate(${angle}) scale(${round(size)})`;
  return { band, arrow: tag('path', { d: 'M-.47 -.13 L-.28 0 L-.47 .13Z', transform }) };
}

function drawRibbons(words: Word[], side: number, size: number, theme: string[]): string[] {
  const ribbons = words.map((word) => ({
    ...drawRibbon(word, side, size),
    isTheme: theme.includes(word.text),
  }));
  ribbons.sort((a, b) => Number(a.isTheme) - Number(b.isTheme));
  // All the fills go first, so that both outlines show where two words cross.
  return [
    ...ribbons.map(({ band, isTheme }) => tag('rect', { ...band, fill: isTheme ? RULE : TINT })),
    ...ribbons.map(({ band, isTheme }) =>
      tag('rect', { ...band, fill: 'none', stroke: INK, 'stroke-width': isTheme ? 1.8 : 0.6 }),
    ),
    ...ribbons.map(({ arrow }) => arrow),
  ];
}

/** A full board shows its words as ribbons. On one with empty squares, the tiles show them. */
export function drawBoard(
  position: Position & { stuck?: number[] },
  letters: Letters,
  theme: string[] = [],
): string {
  const { board, words, stuck = [] } = position;
  const side = Math.sqrt(board.length);
  const span = BOARD_SIZE - LABEL;
  const size = span / side;
  const hasGaps = board.includes(EMPTY);
  const lines = Array.from({ length: side }, (_, line) => line);
  const cells = [...board]
    .map((letter, cell) => ({
      letter,
      cell,
      x: (cell % side) * size,
      y: Math.floor(cell / side) * size,
    }))
    .filter(({ letter }) => letter !== EMPTY);

  const labels = lines.flatMap((line) => [
    text((line + 0.5) * size, -5, columnName(line)),
    text(-LABEL / 2 - 1, (line + 0.5) * size + 3, String(line + 1)),
  ]);
  const rules = lines.map(
    (line) => `M${round(line * size)} 0V${span}M0 ${round(line * size)}H${span}`,
  );
  const tiles = cells
    .filter(() => hasGaps)
    .map(({ x, y }) => tag('rect', { x, y, width: size, height: size }));
  const glyphs = cells.map(({ letter, cell, x, y }) => {
    const capital = toLetters(letter, letters);
    const isFaint = capital !== letter || stuck.includes(cell);
    const look: Attributes = isFaint ? { fill: GREY, 'font-weight': 400 } : {};
    return text(x + size / 2, y + size * (hasGaps ? 0.74 : 0.68), capital, look);
  });
  const transform = `translate(${LABEL} ${LABEL})`;
  return group({ transform, 'text-anchor': 'middle' }, [
    group({ 'font-size': 9, fill: GREY }, labels),
    tag('path', { d: rules.join(''), stroke: RULE, 'stroke-width': 0.5 }),
    ...(hasGaps
      ? [group({ fill: TINT, stroke: INK, 'stroke-width': 0.6 }, tiles)]
      : drawRibbons(words, side, size, theme)),
    tag('rect', { width: span, height: span, fill: 'none', stroke: INK, 'stroke-width': 1.2 }),
    group({ 'font-size': size * (hasGaps ? 0.62 : 0.5), 'font-weight': 700 }, glyphs),
  ]);
}
