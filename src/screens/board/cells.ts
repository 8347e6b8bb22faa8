import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

export interface CellLook {
  kind: string;
  letter: string;
  /** A tile's points. */
  value?: number;
  selected?: boolean;
  /** An SVG path that a picture draws on the cell, where a playable one has a gradient. */
  mark?: string;
  /** Its number on the whole board, where the grid shows only a part. */
  cell?: number;
}

/** What a playable grid's cells tell a keyboard and a screen reader. */
export interface CellAccess {
  cursor: number;
  describe(cell: number): string;
  /** All that a description depends on besides the cell's look. */
  basis: unknown;
}

function create(tag: string, attributes: Record<string, string>, text = ''): HTMLElement {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.textContent = text;
  return element;
}

/**
 * Fills an element with rows of cells, and from then on writes only to those that change. A
 * template for each of 225 cells would take a slow phone longer than all the rest of a tap.
 */
class CellsDirective extends Directive {
  #cells: HTMLElement[] = [];
  #looks: CellLook[] = [];
  #access?: CellAccess;

  render(_columns: number, _looks: CellLook[], _access: CellAccess, _lang: string): unknown {
    return noChange;
  }

  override update(
    { element }: ElementPart,
    [columns, looks, access, lang]: Parameters<this['render']>,
  ): unknown {
    if (looks.length !== this.#cells.length) this.#build(element, columns, looks.length);
    const before = this.#access;
    looks.forEach((look, index) => {
      const cell = this.#cells[index];
      const old: Partial<CellLook> = this.#looks[index] ?? {};
      const isNewText = look.letter !== old.letter || look.value !== old.value;
      const isNewKind = look.kind !== old.kind || look.cell !== old.cell;
      if (old.kind === undefined || look.cell !== old.cell)
        cell.dataset.cell = `${look.cell ?? index}`;
      if (isNewKind) cell.className = `cell ${look.kind}`;
      if (isNewText) cell.replaceChildren(...contentOf(look, lang));
      if (isNewKind || isNewText || access.basis !== before?.basis) {
        cell.setAttribute('aria-label', access.describe(index));
        cell.setAttribute('aria-selected', `${!!look.selected}`);
      }
    });
    if (access.cursor !== before?.cursor || !this.#looks.length) {
      this.#markCursor(before?.cursor, false);
      this.#markCursor(access.cursor, true);
    }
    this.#looks = looks;
    this.#access = access;
    return noChange;
  }

  #build(element: Element, columns: number, count: number): void {
    const row = create('div', { class: 'line', role: 'row' });
    const cell = create('div', { part: 'cell', role: 'gridcell', tabindex: '-1' });
    element.replaceChildren();
    this.#cells = [];
    this.#looks = [];
    for (let index = 0; index < count; index++) {
      if (index % columns === 0) element.append(row.cloneNode());
      const copy = cell.cloneNode() as HTMLElement;
      element.lastChild?.appendChild(copy);
      this.#cells.push(copy);
    }
  }

  #markCursor(index: number | undefined, isCursor: boolean): void {
    const cell = this.#cells[index ?? -1];
    cell?.toggleAttribute('data-focus', isCursor);
    cell?.setAttribute('tabindex', isCursor ? '0' : '-1');
  }
}

/** An empty square has no children, which halves the boxes of a tile board. */
const contentOf = ({ letter, value }: CellLook, lang: string): HTMLElement[] => [
  ...(letter ? [create('span', { lang }, letter)] : []),
  ...(value ? [create('small', { class: 'value', 'aria-hidden': 'true' }, ` ${value}`)] : []),
];

export const renderCells = directive(CellsDirective);
