import { SIDE, STAR } from '../../games/tiles/layout.ts';
import type { Drag } from '../shared/drag.ts';
import { cellElement, cellOf, type GridInput } from '../shared/grid.ts';
import { cellAfterKey, isShortcut, letterReader, readingFor } from '../shared/keys.ts';
import type { Stage } from '../shared/stage.ts';
import type { Draft } from './draft.ts';
import type { HandTile } from './hand.ts';
import { premiumText, squareName, tileText } from './labels.ts';

/** Lets a tile be dragged from the rack or the board, to a square or a slot of the rack. */
export function dragTile(draft: Draft, drag: Drag, tile: HandTile, press: PointerEvent): void {
  if (draft.exchanging) return;
  drag.begin(
    press,
    tile.letter.toUpperCase(),
    () => (draft.picked = tile),
    (over) => {
      const cell = cellOf(over);
      const slot = over?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
      // A tap that slipped a little leaves the tile picked.
      if (slot && tile === draft.hand.tiles[+slot] && tile.cell === undefined) return;
      draft.picked = undefined;
      if (draft.isOpen(cell)) draft.put(tile, cell, press.pointerType === 'touch');
      else if (!(cell >= 0)) {
        if (slot) draft.hand.moveToSlot(tile, +slot);
        if (tile.cell !== undefined) draft.takeBack(tile);
      }
    },
  );
}

/** Tapping and typing on the tile board. */
export function boardInput(
  stage: Stage,
  draft: Draft,
  drag: Drag,
): Omit<GridInput, 'cursor' | 'basis'> {
  const { hand } = draft;
  const readLetter = letterReader();
  const announce = (text: string): void => stage.view.requests.announce(text);
  const letterAt = (cell: number): string =>
    hand.at(cell)?.letter ?? draft.table.position.board[cell];
  const moveTo = (cell = draft.cursor): void => cellElement(stage.root, cell)?.focus();
  /** Where the cursor was before a press brought the focus to its square. */
  let cursorBeforePress: number | undefined;
  let touched = false;

  function tap(cell: number, again: boolean): void {
    const { t } = stage.view;
    const { picked } = draft;
    const lying = hand.at(cell);
    if (!draft.isOpen(cell)) return;
    if (picked && picked === lying) draft.takeBack(picked);
    else if (picked) draft.put(picked, cell, touched);
    else if (lying) {
      draft.picked = lying;
      announce(t('picked', tileText(t, lying.letter)));
    } else if (again) {
      draft.down = !draft.down;
      announce(t(draft.down ? 'down' : 'across'));
    }
  }

  function type(letter: string): void {
    const cell = draft.isOpen(draft.cursor) ? draft.cursor : draft.openSquareFrom(draft.cursor);
    if (cell === undefined) return;
    // A letter that the rack lacks is played with a blank, if there is one.
    const spellings = letter === '?' ? [letter] : [letter, letter.toLowerCase()];
    if (spellings.some((spelling) => hand.placeLetter({ cell, letter: spelling }))) {
      moveTo(draft.openSquareFrom(cell) ?? cell);
      draft.changed(`${tileText(stage.view.t, letterAt(cell))}, ${squareName(cell)}.`);
    } else announce((draft.notice = stage.view.t('notOnTheRack')));
  }

  function erase(backwards: boolean): void {
    const { cursor } = draft;
    const cell = hand.at(cursor) || !backwards ? cursor : draft.openSquareFrom(cursor, -1);
    const tile = hand.at(cell ?? -1);
    moveTo(cell);
    if (tile) draft.takeBack(tile);
  }

  function useKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const { view } = stage;
    const { cursor } = draft;
    const letter = key === '?' ? key : readLetter(event);
    const next = cellAfterKey(key, cursor, SIDE);
    const reading = readingFor(key, view, draft.table.position, cursor, (cell) =>
      letterAt(cell) === '.'
        ? (premiumText(view.t, 'premiums', cell) ?? view.t('empty'))
        : letterAt(cell).toUpperCase(),
    );
    touched = false;
    if (reading) announce(reading);
    else if (next !== undefined) moveTo(next);
    else if (key === 'Enter' && !draft.picked) void draft.commit();
    else if (key === 'Enter' || key === ' ') tap(cursor, true);
    else if (key === 'Backspace' || key === 'Delete') erase(key === 'Backspace');
    else if (key === 'Escape' && (draft.picked || hand.placed.length)) {
      if (draft.picked) draft.changed(view.t('unpicked'));
      else draft.recall();
    } else if (letter && /[A-Z?]/.test(letter)) type(letter);
    else return letter === '';
    return true;
  }

  return {
    describe(cell) {
      const { t } = stage.view;
      const letter = letterAt(cell);
      const pending = hand.at(cell);
      const parts = [
        letter === '.' ? t('empty') : tileText(t, letter),
        squareName(cell),
        draft.isOpen(cell) && premiumText(t, 'premiums', cell),
        // Voice control finds a square by the mark that it shows.
        letter === '.' && cell !== STAR && premiumText(t, 'premiumMarks', cell),
        pending && t('notPlayed'),
      ];
      return parts.filter(Boolean).join(', ');
    },
    onKey: (event) => !isShortcut(event) && useKey(event) && event.preventDefault(),
    onClick: (cell, event) => drag.swallows(event) || tap(cell, cell === cursorBeforePress),
    onPointerDown(cell, event) {
      const tile = hand.at(cell);
      cursorBeforePress =
        stage.root.activeElement === cellElement(stage.root, cell) ? cell : undefined;
      touched = event.pointerType === 'touch';
      if (tile) dragTile(draft, drag, tile, event);
    },
    onFocus(cell) {
      if (cell !== draft.cursor) stage.repaint();
      draft.cursor = cell;
    },
  };
}
