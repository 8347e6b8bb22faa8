import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from './range.ts';

export interface CellLook {
  kind: string;
  letter: string;
  /** A tile's points. */
  value?: number;
  selected?: boolean;
  /** Its number on the board, where the grid shows only a part of that. */
  cell?: number;
}

/** Makes a grid playable. Without it the grid is a picture. */
export interface GridInput {
  cursor: number;
  describe(cell: number): string;
  /** All that a description depends on besides the cell's look. */
  basis: unknown[];
  onKey(event: KeyboardEvent): void;
  onClick(cell: number, event: MouseEvent): void;
  onPointerDown(cell: number, event: PointerEvent): void;
  onFocus(cell: number): void;
}

export interface Grid {
  kind: string;
  label: string;
  columns: number;
  cells: CellLook[];
  /** Drawn between the cells' backgrounds and their letters. */
  underlay?: unknown;
  input?: GridInput;
}

/** The number of the cell that an element is in, or NaN. */
export const cellOf = (element: unknown): number =>
  Number((element as Element | null)?.closest<HTMLElement>('[data-cell]')?.dataset.cell);

/** A cell of the board on show: the playable one, or a review's. */
export const cellElement = (root: ShadowRoot, cell: number): HTMLElement | null =>
  root.querySelector(`[data-cell="${cell}"]`);

export const valueMark = (value?: number): TemplateResult | '' =>
  value ? html`<small class="value" aria-hidden="true"> ${value}</small>` : '';

export function renderGrid({ kind, label, columns, cells, underlay, input }: Grid): TemplateResult {
  const ifLive = <Value>(value: Value): Value | typeof nothing => (input ? value : nothing);
  const onCell =
    <Kind extends Event>(handle?: (cell: number, event: Kind) => void) =>
    (event: Kind): void => {
      const cell = cellOf(event.target);
      if (cell >= 0) handle?.(cell, event);
    };
  const renderCell = (cell: number, look: CellLook, isCursor: boolean): TemplateResult =>
    html`<div
      class="cell ${look.kind}"
      data-cell=${look.cell ?? cell}
      ?data-focus=${isCursor}
      part=${ifLive('cell')}
      role=${ifLive('gridcell')}
      tabindex=${ifLive(isCursor ? 0 : -1)}
      aria-label=${input?.describe(cell) ?? nothing}
      aria-selected=${ifLive(!!look.selected)}
    >
      <span .textContent=${look.letter}></span>${valueMark(look.value)}
    </div>`;
  // A tap changes a cell or two, and describing all the others again would delay its paint.
  const cellIfChanged = (cell: number): unknown => {
    const look = cells[cell];
    const isCursor = cell === input?.cursor;
    return guard([look.kind, look.letter, isCursor, ...(input?.basis ?? [])], () =>
      renderCell(cell, look, isCursor),
    );
  };
  // Setting `style` as a property is allowed where a content security policy forbids the attribute.
  return html`<div class="grid ${kind}" .style=${`--_columns:${columns}`}>
    ${underlay}
    <div
      class="lines"
      role=${input ? 'grid' : 'img'}
      aria-label=${label}
      @keydown=${input?.onKey}
      @click=${onCell(input?.onClick)}
      @pointerdown=${onCell(input?.onPointerDown)}
      @focusin=${onCell(input?.onFocus)}
    >
      ${range(cells.length / columns).map(
        (row) =>
          html`<div class="line" role=${ifLive('row')}>
            ${range(columns).map((column) => cellIfChanged(row * columns + column))}
          </div>`,
      )}
    </div>
  </div>`;
}
