import { html, type TemplateResult } from 'lit';
import { renderCells, type CellAccess, type CellLook } from './cells.ts';
import { renderPicture, type Picture } from './picture.ts';

export type { CellLook };

/** Makes a grid playable. Without it the grid is a picture. */
export interface GridInput extends CellAccess {
  onKey(event: KeyboardEvent): void;
  onClick(cell: number, event: MouseEvent): void;
  onPointerDown(cell: number, event: PointerEvent): void;
  onFocus(cell: number): void;
  onContextMenu?(cell: number, event: MouseEvent): void;
}

export interface Grid extends Picture {
  kind: string;
  /** Drawn between the cells' backgrounds and their letters. */
  underlay?: unknown;
  input?: GridInput;
}

/** The number of the cell that an element is in, or NaN. */
export const cellOf = (element: unknown): number =>
  Number((element as Element | null)?.closest<HTMLElement>('[data-cell]')?.dataset.cell);

/** A cell of the playable board. A picture has none. */
export const cellElement = (root: ShadowRoot, cell: number): HTMLElement | null =>
  root.querySelector(`[data-cell="${cell}"]`);

function renderPlayable({ label, columns, cells, lang }: Grid, input: GridInput): TemplateResult {
  const onCell =
    <Kind extends Event>(handle?: (cell: number, event: Kind) => void) =>
    (event: Kind): void => {
      const cell = cellOf(event.target);
      if (cell >= 0) handle?.(cell, event);
    };
  return html`<div
    class="lines"
    role="grid"
    aria-label=${label}
    @keydown=${input.onKey}
    @click=${onCell(input.onClick)}
    @contextmenu=${onCell(input.onContextMenu)}
    @pointerdown=${onCell(input.onPointerDown)}
    @focusin=${onCell(input.onFocus)}
    ${renderCells(columns, cells, input, lang ?? '')}
  ></div>`;
}

export function renderGrid(grid: Grid): TemplateResult {
  const { kind, columns, underlay, input } = grid;
  // Setting `style` as a property is allowed where a content security policy forbids the attribute.
  return html`<div class="grid ${kind}" .style=${`--_columns:${columns}`}>
    ${underlay}${input ? renderPlayable(grid, input) : renderPicture(grid)}
  </div>`;
}
