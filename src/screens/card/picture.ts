import { html, svg, type TemplateResult } from 'lit';

const COLUMNS = 4;
const SIZE = 24;
/** A word across the top row, and one down from its third letter. */
const WORD_CELLS = [0, 1, 2, 3, 6, 10];
const PREMIUM_CELLS: Record<number, string> = { 4: 'premium', 11: 'premium word' };

const ribbons = svg`
  <rect class="down" x="49" y="1" width="22" height="70" rx="5" />
  <rect class="played" x="1" y="1" width="94" height="22" rx="5" />
`;

/** A corner of a board, drawn here so that a front page needs none of the game's own code. */
export function renderPicture(letters: string, hasTiles: boolean): TemplateResult {
  const cells = [...letters].map((letter, cell) => {
    const [x, y] = [(cell % COLUMNS) * SIZE, Math.floor(cell / COLUMNS) * SIZE];
    const isPlayed = WORD_CELLS.includes(cell);
    const kind = isPlayed ? 'played' : hasTiles ? (PREMIUM_CELLS[cell] ?? '') : '';
    const square = svg`<rect class=${kind} x=${x + 1} y=${y + 1} width="22" height="22" rx="3" />`;
    const text = svg`<text class=${kind} x=${x + 12} y=${y + 17}>${letter}</text>`;
    return [hasTiles || !isPlayed ? square : '', !hasTiles || isPlayed ? text : ''];
  });
  return html`<svg viewBox="0 0 96 72" aria-hidden="true">${hasTiles ? '' : ribbons}${cells}</svg>`;
}
