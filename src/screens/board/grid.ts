import { html, type TemplateResult } from 'lit';
import { renderCells, type CellAccess, type CellLook } from './cells.ts';

export type { CellLook };

/** Makes a grid playable. Without it the grid is a picture. */
export interface GridInput extends CellAccess {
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

export function renderGrid({ kind, label, columns, cells, underlay, input }: Grid): TemplateResult {
  const onCell =
    <Kind extends Event>(handle?: (cell: number, event: Kind) => void) =>
    (event: Kind): void => {
      const cell = cellOf(event.target);
      if (cell >= 0) handle?.(cell, event);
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
      ${renderCells(columns, cells, input)}
    ></div>
  </div>`;
}
