import { toLetters } from '../../../alphabets/alphabet.ts';
import type { Host } from '../../../ui/controller.ts';
import type { Drag } from '../../../ui/drag.ts';
import { cellElement, cellOf, type GridInput } from '../../../ui/grid.ts';
import { cellAfterKey, isShortcut, letterReader, readingFor } from '../../../ui/keys.ts';
import { SIDE, STAR } from '../layout.ts';
import type { Draft } from './draft.ts';
import { BLANK, tileAt, type HandTile } from './hand.ts';
import { columnName, premiumText, rackText, squareName, tileText } from './labels.ts';

/** Lets a tile be dragged from the rack or the board, to a square or a slot of the rack. */
export function dragTile(draft: Draft, drag: Drag, tile: HandTile, press: PointerEvent): void {
  if (draft.state.exchanging) return;
  drag.begin(press, toLetters(tile.letter, draft.letters), {
    onLift: () => draft.setState({ picked: tile.id }),
    onDrop(over) {
      const cell = cellOf(over);
      const slot = over?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
      // A tap that slipped a little leaves the tile picked.
      if (slot && tile.id === draft.state.hand[+slot].id && tile.cell === undefined) return;
      draft.setState({ picked: undefined });
      if (draft.isOpen(cell)) draft.put(tile, cell, press.pointerType === 'touch');
      else if (isNaN(cell)) {
        if (slot) draft.moveToSlot(tile, +slot);
        if (tile.cell !== undefined) draft.takeBack(tile);
      }
    },
  });
}

/** Tapping and typing on the tile board. */
export class BoardInput {
  #host: Host;
  #draft: Draft;
  #drag: Drag;
  #readLetter: ReturnType<typeof letterReader>;
  /** The square that had the focus already when it was pressed. */
  #pressedAgain?: number;
  #byTouch = false;

  constructor(host: Host, draft: Draft, drag: Drag) {
    this.#host = host;
    this.#draft = draft;
    this.#drag = drag;
    this.#readLetter = letterReader(draft.letters);
  }

  get handlers(): GridInput {
    const draft = this.#draft;
    return {
      cursor: draft.state.cursor,
      basis: [this.#host.view.t, draft.state.position],
      describe: (cell) => this.#describe(cell),
      onKey: (event) => {
        if (!isShortcut(event) && this.#useKey(event)) event.preventDefault();
      },
      onClick: (cell, event) => {
        if (!this.#drag.isAfterDrop(event)) this.#tap(cell, cell === this.#pressedAgain);
      },
      onPointerDown: (cell, event) => this.#press(cell, event),
      onFocus: (cell) => {
        if (cell !== draft.state.cursor) draft.setState({ cursor: cell });
      },
    };
  }

  #letterAt(cell: number): string {
    const { hand, position } = this.#draft.state;
    return tileAt(hand, cell)?.letter ?? position.board[cell];
  }

  #describe(cell: number): string {
    const { t } = this.#host.view;
    const draft = this.#draft;
    const letter = this.#letterAt(cell);
    const parts = [
      letter === '.' ? t('empty') : tileText(t, letter, draft.letters),
      squareName(cell),
      draft.isOpen(cell) && premiumText(t, 'premiums', cell),
      // Voice control finds a square by the mark that it shows.
      letter === '.' && cell !== STAR && premiumText(t, 'premiumMarks', cell),
      tileAt(draft.state.hand, cell) && t('notPlayed'),
    ];
    return parts.filter(Boolean).join(', ');
  }

  #moveTo(cell = this.#draft.state.cursor): void {
    cellElement(this.#host.renderRoot, cell)?.focus();
  }

  #press(cell: number, event: PointerEvent): void {
    const root = this.#host.renderRoot;
    const tile = tileAt(this.#draft.state.hand, cell);
    this.#pressedAgain = root.activeElement === cellElement(root, cell) ? cell : undefined;
    this.#byTouch = event.pointerType === 'touch';
    if (tile) dragTile(this.#draft, this.#drag, tile, event);
  }

  #tap(cell: number, again: boolean): void {
    const draft = this.#draft;
    const { pickedTile } = draft;
    const lying = tileAt(draft.state.hand, cell);
    if (!draft.isOpen(cell)) return;
    if (pickedTile && pickedTile === lying) draft.takeBack(pickedTile);
    else if (pickedTile) draft.put(pickedTile, cell, this.#byTouch);
    else if (lying) draft.pick(lying);
    else if (again) {
      draft.setState({ down: !draft.state.down });
      this.#host.announce(this.#host.view.t(draft.state.down ? 'down' : 'across'));
    }
  }

  #type(letter: string): void {
    const draft = this.#draft;
    const { cursor } = draft.state;
    const { upperCase, lowerCase } = draft.letters;
    const cell = draft.isOpen(cursor) ? cursor : draft.openSquareFrom(cursor);
    if (cell === undefined) return;
    // A letter that the rack lacks is played with a blank, if there is one.
    const spellings = letter === BLANK ? [letter] : [letter, lowerCase[upperCase.indexOf(letter)]];
    if (spellings.some((spelling) => draft.putLetter({ cell, letter: spelling }))) {
      this.#moveTo(draft.openSquareFrom(cell) ?? cell);
    } else draft.notify(this.#host.view.t('notOnTheRack'));
  }

  #erase(backwards: boolean): void {
    const draft = this.#draft;
    const { cursor, hand } = draft.state;
    const cell = tileAt(hand, cursor) || !backwards ? cursor : draft.openSquareFrom(cursor, -1);
    const tile = tileAt(hand, cell ?? -1);
    this.#moveTo(cell);
    if (tile) draft.takeBack(tile);
  }

  /** True if the key was one of the game's. */
  #useKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const { view } = this.#host;
    const draft = this.#draft;
    const { cursor, position } = draft.state;
    const letter = key === BLANK ? key : this.#readLetter(event);
    const next = cellAfterKey(event, cursor, SIDE);
    const reading = readingFor(key, view, cursor, {
      side: SIDE,
      score: position.score,
      hand: rackText(view.t, position.rack),
      nameColumn: columnName,
      describeCell: (cell) =>
        this.#letterAt(cell) === '.'
          ? (premiumText(view.t, 'premiums', cell) ?? view.t('empty'))
          : toLetters(this.#letterAt(cell), draft.letters),
    });
    this.#byTouch = false;
    if (reading) this.#host.announce(reading);
    else if (next !== undefined) this.#moveTo(next);
    else if (key === 'Enter' && !draft.pickedTile) draft.commit();
    else if (key === 'Enter' || key === ' ') this.#tap(cursor, true);
    else if (key === 'Backspace' || key === 'Delete') this.#erase(key === 'Backspace');
    else if (key === 'Escape' && draft.pickedTile) draft.unpick();
    else if (key === 'Escape' && draft.placement.length) draft.recall();
    else if (letter && (draft.letters.upperCase + BLANK).includes(letter)) this.#type(letter);
    else return letter === '';
    return true;
  }
}
