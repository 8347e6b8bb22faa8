import type { TemplateResult } from 'lit';
import { moveText } from '../../i18n/phrases.ts';
import { ALPHABETS } from '../../alphabets/built-in.ts';
import type { Outcome } from '../../games/move.ts';
import { box, classes, paragraph, range } from '../shared/controls.ts';
import { Drag } from '../shared/drag.ts';
import { cellElement, cellOf, drawGrid } from '../shared/grid.ts';
import { cellAfterKey, isShortcut, letterReader, readingFor } from '../shared/keys.ts';
import type { Stage, Surface, Table } from '../shared/stage.ts';
import type { View } from '../view.ts';
import { isAcross, stateOf, swapGrid, wordsThrough } from './board.ts';

const SIDE = 10;

/** Takes Sóló's swaps by tap, click, mouse drag and keyboard. */
export class SwapSurface implements Surface {
  #stage: Stage;
  #drag: Drag;
  #table!: Table;
  #cursor = 0;
  #picked?: number;
  #hinted: number[] = [];
  #hint = '';
  #readLetter = letterReader();

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#drag = new Drag(stage);
  }

  draw({ t }: View, table: Table): TemplateResult {
    const { position, last, note, tools } = table;
    if (position !== this.#table?.position) {
      this.#hinted = [];
      this.#hint = '';
    }
    this.#table = table;
    if (!this.#isFree(this.#picked ?? -1)) this.#picked = undefined;
    const status = this.#hint || (last && moveText(t, last));
    const aimed = cellOf(this.#drag.over);
    const grid = swapGrid(position);
    grid.cells.forEach((look, cell) => {
      look.selected = cell === this.#picked;
      look.kind = classes(look.kind, {
        picked: look.selected,
        aimed: cell === aimed && this.#isFree(cell),
        hinted: this.#hinted.includes(cell),
      });
    });
    return box(
      'surface',
      drawGrid({
        ...grid,
        label: t('board'),
        input: {
          cursor: this.#cursor,
          basis: [t, position],
          describe: (cell) => this.#describe(cell),
          onKey: (event) => !isShortcut(event) && this.#useKey(event) && event.preventDefault(),
          onClick: (cell, event) => this.#drag.swallows(event) || this.#pick(cell),
          onPointerDown: (cell, event) => this.#press(cell, event),
          onFocus: (cell) => {
            if (cell !== this.#cursor) this.#stage.repaint();
            this.#cursor = cell;
          },
        },
      }),
      box(
        'bar',
        box(
          'status grow',
          paragraph(status || t('pickTwo'), status ? 'strong' : 'muted'),
          paragraph(note, 'muted'),
        ),
        tools,
      ),
      this.#drag.ghost,
    );
  }

  suggest(outcome?: Outcome): void {
    const { t, requests } = this.#stage.view;
    this.#hinted = outcome?.changes.map(({ cell }) => cell) ?? [];
    this.#hint = outcome ? `${t('hint')}: ${moveText(t, outcome)}` : t('noHint');
    requests.announce([this.#hint, ...this.#hinted.map((cell) => this.#describe(cell))].join('. '));
  }

  #isFree(cell: number): boolean {
    return cell >= 0 && stateOf(this.#table.position, cell) === 'free';
  }

  #describe(cell: number): string {
    const { t } = this.#stage.view;
    const { position } = this.#table;
    return [
      position.board[cell],
      t('row', Math.floor(cell / SIDE) + 1),
      t('column', (cell % SIDE) + 1),
      t(stateOf(position, cell)),
      ...wordsThrough(position, cell).map(
        (word) => `${t(isAcross(word) ? 'across' : 'down')} ${word.text}`,
      ),
    ].join(', ');
  }

  #pick(cell: number): void {
    const { t, requests } = this.#stage.view;
    const from = this.#picked;
    if (!this.#isFree(cell)) return requests.announce(this.#describe(cell));
    this.#picked = from === undefined ? cell : undefined;
    if (from === undefined) requests.announce(t('picked', this.#table.position.board[cell]));
    else if (from === cell) requests.announce(t('unpicked'));
    else void this.#table.play({ from, to: cell });
    this.#stage.repaint();
  }

  #press(cell: number, event: PointerEvent): void {
    // A finger that moves is scrolling the page.
    if (event.pointerType !== 'mouse' || !this.#isFree(cell)) return;
    this.#drag.begin(
      event,
      this.#table.position.board[cell],
      () => (this.#picked = cell),
      (over) => {
        const to = cellOf(over);
        // A click that slipped a little is still a pick.
        if (to === cell) return;
        if (this.#isFree(to)) this.#pick(to);
        this.#picked = undefined;
      },
    );
  }

  /** True if the key was one of the game's. */
  #useKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const { view, root } = this.#stage;
    const { t, requests, lexicon } = view;
    const { position } = this.#table;
    const cursor = this.#cursor;
    const letter = this.#readLetter(event);
    const reading = readingFor(key, view, position, cursor, (cell) =>
      this.#isFree(cell)
        ? position.board[cell]
        : `${position.board[cell]} ${t(stateOf(position, cell))}`,
    );
    let next = cellAfterKey(key, cursor, SIDE);
    if (reading) requests.announce(reading);
    else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) this.#pick(cursor);
    } else if (key === 'Escape' && this.#picked !== undefined) this.#pick(this.#picked);
    else if (letter && lexicon && ALPHABETS[lexicon.alphabet].upperCase.includes(letter)) {
      next = range(SIDE * SIDE)
        .map((step) => (cursor + 1 + step) % (SIDE * SIDE))
        .find((cell) => position.board[cell] === letter && this.#isFree(cell));
      if (next === undefined) requests.announce(t('noneFree', letter));
    } else if (next === undefined) return letter === '';
    if (next !== undefined) cellElement(root, next)?.focus();
    return true;
  }
}
