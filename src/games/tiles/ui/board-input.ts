import { toLetters } from '../../../lexicon/alphabets/alphabet.ts';
import type { BoardHost } from '../../../screens/shared/controller.ts';
import type { Drag } from '../../../screens/board/drag.ts';
import { cellElement, cellOf, type GridInput } from '../../../screens/board/grid.ts';
import { nearestShown } from '../../../screens/board/guide.ts';
import { cellAfterKey, isShortcut, letterReader, readingFor } from '../../../screens/board/keys.ts';
import { columnName } from '../../notation.ts';
import { BLANK, SIDE, STAR } from '../layout.ts';
import { nameBlank } from './blank-chooser.ts';
import type { Draft } from './draft.ts';
import { tileAt, unnamedBlank, type HandTile } from './hand.ts';
import { premiumText, rackText, squareName, tileText } from './labels.ts';

/** Lets a tile be dragged from the rack or the board, to a square or a slot of the rack. */
export function dragTile(
  draft: Draft,
  drag: Drag,
  tile: HandTile,
  press: PointerEvent,
  onTap: () => void,
): void {
  drag.begin(press, toLetters(tile.letter, draft.letters), {
    onTap,
    onLift: () => draft.setState({ picked: tile.id }),
    onDrop(over) {
      if (draft.state.exchanging) return onTap();
      const cell = cellOf(over);
      const slot = over?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
      // A tap that slipped a little leaves the tile picked.
      if (slot && tile.id === draft.state.hand[+slot].id && tile.cell === undefined) return;
      draft.setState({ picked: undefined });
      if (draft.isOpen(cell)) draft.put(tile, cell, press.pointerType === 'touch');
      else if (isNaN(cell)) {
        if (slot) draft.moveToSlot(tile, +slot);
        if (tile.cell !== undefined) draft.takeBack(tile);
        draft.moveTo(undefined, { preventScroll: true });
      }
    },
  });
}

/** Tapping and typing on the tile board. */
export class BoardInput {
  #host: BoardHost;
  #draft: Draft;
  #drag: Drag;
  #readLetter: ReturnType<typeof letterReader>;
  /** The square that had the focus already when it was pressed. */
  #pressedAgain?: number;
  #byTouch = false;

  constructor(host: BoardHost, draft: Draft, drag: Drag) {
    this.#host = host;
    this.#draft = draft;
    this.#drag = drag;
    this.#readLetter = letterReader(draft.letters);
  }

  get handlers(): GridInput {
    const draft = this.#draft;
    return {
      cursor: draft.state.cursor,
      basis: this.#host.view.t,
      describe: (cell) => this.#describe(cell),
      onKey: (event) => {
        if (!isShortcut(event) && this.#useKey(event)) event.preventDefault();
      },
      onClick: (cell, event) => {
        if (!this.#drag.isAfterDrop(event)) this.#tap(cell, cell === this.#pressedAgain);
      },
      onPointerDown: (cell, event) => this.#press(cell, event),
      onContextMenu: (cell, event) => {
        const tile = tileAt(draft.state.hand, cell);
        if (!tile) return;
        event.preventDefault();
        // A finger that rests on a tile is about to drag it.
        if (!this.#byTouch) draft.takeBack(tile);
      },
      onFocus: (cell) => {
        if (cell !== draft.state.cursor) draft.setState({ cursor: cell });
      },
    };
  }

  #describe(cell: number): string {
    const { t } = this.#host.view;
    const draft = this.#draft;
    const letter = draft.letterAt(cell);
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

  #press(cell: number, event: PointerEvent): void {
    const root = this.#host.renderRoot;
    const tile = tileAt(this.#draft.state.hand, cell);
    this.#pressedAgain = root.activeElement === cellElement(root, cell) ? cell : undefined;
    this.#byTouch = event.pointerType === 'touch';
    if (tile) dragTile(this.#draft, this.#drag, tile, event, () => this.#tap(cell, false));
  }

  #tap(cell: number, again: boolean): void {
    const draft = this.#draft;
    const { pickedTile } = draft;
    const lying = tileAt(draft.state.hand, cell);
    if (pickedTile && !draft.isOpen(cell)) return;
    if (pickedTile && pickedTile === lying) draft.takeBack(pickedTile);
    else if (pickedTile) draft.put(pickedTile, cell, this.#byTouch);
    else if (lying) draft.pick(lying);
    else if (this.#byTouch && !draft.placement.length) draft.notify(this.#host.view.t('tileFirst'));
    else if (again) {
      draft.setState({ down: !draft.state.down });
      this.#host.announce(this.#host.view.t(draft.state.down ? 'down' : 'across'));
    }
  }

  /** Lays a typed letter on the next empty square. Typing the letter that is there passes over it. */
  #type(letter: string): void {
    const draft = this.#draft;
    const { t } = this.#host.view;
    const { upperCase, lowerCase } = draft.letters;
    let cell: number | undefined = draft.state.cursor;
    const isThere = toLetters(draft.letterAt(cell), draft.letters) === letter;
    const next = draft.neighbour(cell);
    if (isThere && (next !== undefined || !draft.isOpen(cell))) {
      this.#host.announce(this.#describe(cell));
      return draft.moveTo(next);
    }
    while (cell !== undefined && draft.letterAt(cell) !== '.') cell = draft.neighbour(cell);
    if (cell === undefined) return draft.notify(t('noRoom'));
    // A letter that the rack lacks is played with a blank, if there is one.
    const spellings = letter === BLANK ? [letter] : [letter, lowerCase[upperCase.indexOf(letter)]];
    if (spellings.some((spelling) => draft.putLetter({ cell, letter: spelling }))) {
      draft.moveTo(draft.neighbour(cell) ?? cell);
    } else draft.notify(t('notOnTheRack'));
  }

  /** Backspace takes back the tile under the cursor or, failing that, the one before it. */
  #erase(backwards: boolean): void {
    const draft = this.#draft;
    const { cursor, hand } = draft.state;
    let cell: number | undefined = cursor;
    if (backwards && !tileAt(hand, cursor)) {
      do cell = draft.neighbour(cell, -1);
      while (cell !== undefined && !draft.isOpen(cell));
    }
    const tile = tileAt(hand, cell ?? -1);
    draft.moveTo(cell);
    if (tile) draft.takeBack(tile);
  }

  /** Letters and Backspace work wherever in the game the focus is, a button or the rack too. */
  onTyping = (event: KeyboardEvent): void => {
    const { key } = event;
    const draft = this.#draft;
    if (event.defaultPrevented || isShortcut(event) || draft.state.exchanging) return;
    const letter = key === BLANK ? key : this.#readLetter(event);
    const isKnown = !!letter && (draft.letters.upperCase + BLANK).includes(letter);
    const blank = unnamedBlank(draft.state.hand);
    if (letter && !isKnown) draft.notify(this.#host.view.t('foreignKey', letter));
    else if (blank && letter && letter !== BLANK) void nameBlank(this.#host, draft, blank, letter);
    else if (blank && ['Escape', 'Backspace'].includes(key))
      void nameBlank(this.#host, draft, blank);
    else if (letter && !blank) this.#type(letter);
    else if (key === 'Backspace' || key === 'Delete') this.#erase(key === 'Backspace');
    else if (letter === undefined) return;
    event.preventDefault();
  };

  /** True if the key was one of the game's. */
  #useKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const { view } = this.#host;
    const draft = this.#draft;
    const { cursor, position, guide } = draft.state;
    const next = cellAfterKey(event, cursor, SIDE);
    const reading = readingFor(key, view, cursor, {
      side: SIDE,
      guide,
      score: position.score,
      hand: rackText(view.t, position.rack),
      nameColumn: columnName,
      describeCell: (cell) =>
        draft.letterAt(cell) === '.'
          ? (premiumText(view.t, 'premiums', cell) ?? view.t('empty'))
          : toLetters(draft.letterAt(cell), draft.letters),
    });
    this.#byTouch = false;
    if (reading) this.#host.announce(reading);
    else if (next !== undefined) draft.moveTo(nearestShown(guide, next, SIDE));
    else if (key === 'Enter' && !draft.pickedTile) draft.commit();
    else if (key === 'Enter' || key === ' ') this.#tap(cursor, true);
    else if (key === 'Escape' && draft.pickedTile) draft.unpick();
    else if (key === 'Escape' && draft.placement.length) draft.recall();
    else return false;
    return true;
  }
}
