// A board that can't be touched is one drawing, with a few nodes for each look and none for a cell.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { CellLook } from './cells.ts';

export interface Picture {
  cells: CellLook[];
  columns: number;
  label: string;
  /** The language of its letters. */
  lang?: string;
}

/** The side of a cell in the drawing's own units: about its pixels on a phone. */
const CELL = 36;
const INSET = 1.6;

/** A cell's look, and its top left corner. */
type PlacedLook = CellLook & { x: number; y: number };

/** Where in its cell a text is centred, and how far apart its characters are. */
const LETTER = { x: 18, y: 19, step: 8.6 };
const VALUE = { x: 29.5, y: 29, step: 5 };

let markers = 0;

/** The texts of many cells as one element, in which each character has its own place. */
function drawTexts(
  kind: string,
  cells: PlacedLook[],
  textOf: (cell: CellLook) => string,
  place: typeof LETTER,
): unknown {
  const glyphs = cells.flatMap((cell) =>
    [...textOf(cell)].map((character, index, { length }) => ({
      character,
      x: cell.x + place.x + (index - (length - 1) / 2) * place.step,
      y: cell.y + place.y,
    })),
  );
  if (!glyphs.length) return nothing;
  const [xs, ys] = [glyphs.map(({ x }) => x), glyphs.map(({ y }) => y)];
  const text = glyphs.map(({ character }) => character).join('');
  return svg`<text class=${kind} x=${xs.join()} y=${ys.join()} .textContent=${text} />`;
}

/** One square is stamped on each of a line's inner points, so that CSS can still style it. */
function drawLook(cells: PlacedLook[]): TemplateResult {
  const [{ kind, mark }] = cells;
  const id = `square${markers++}`;
  const side = CELL - 2 * INSET;
  const points = cells.map(({ x, y }) => `${x + INSET},${y + INSET}`).join(' ');
  return svg`
    <marker id=${id} markerUnits="userSpaceOnUse" overflow="visible">
      <rect class=${kind} width=${side} height=${side} rx="5" />
      <path class=${kind} d=${mark ?? nothing} />
    </marker>
    <polyline points="0,0 ${points} 0,0" marker-mid="url(#${id})" />
    ${drawTexts(kind, cells, ({ letter }) => letter, LETTER)}
    ${drawTexts(`${kind} value`, cells, ({ value }) => `${value || ''}`, VALUE)}
  `;
}

export function renderPicture({ cells, columns, label, lang }: Picture): TemplateResult {
  const looks = new Map<string, PlacedLook[]>();
  cells.forEach((cell, index) => {
    const placed = { ...cell, x: (index % columns) * CELL, y: Math.floor(index / columns) * CELL };
    if (!looks.get(cell.kind)?.push(placed)) looks.set(cell.kind, [placed]);
  });
  const box = `0 0 ${columns * CELL} ${(cells.length / columns) * CELL}`;
  return html`<svg class="picture" viewBox=${box} role="img" aria-label=${label}>
    <g lang=${lang ?? nothing}>${[...looks.values()].map(drawLook)}</g>
  </svg>`;
}
