import { clockText } from '../../i18n/phrases.ts';
import { toLetters } from '../../alphabets/alphabet.ts';
import { rackText } from '../tiles/labels.ts';
import { secondsLeft, type View } from '../view.ts';
import type { Position } from '../../games/position.ts';
import { range } from './controls.ts';

const ACUTE = '\u0301';
const DIAERESIS = '\u0308';

/** Browser and system shortcuts are never the game's. AltGr only types letters. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');

/** Where a navigation key takes the cursor on a square board, if it is one. */
export function cellAfterKey(key: string, cell: number, side: number): number | undefined {
  const column = cell % side;
  const row = (cell - column) / side;
  const [toRow, toColumn] =
    {
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      Home: [row, 0],
      End: [row, side],
      PageUp: [0, column],
      PageDown: [side, column],
    }[key] ?? [];
  const onBoard = (index: number): number => Math.max(0, Math.min(side - 1, index));
  return toRow === undefined ? undefined : onBoard(toRow) * side + onBoard(toColumn);
}

/** What the keys 1, 2 and 3 read aloud: the row, the column, and how the game stands. */
export function readingFor(
  key: string,
  view: View,
  position: Position,
  cursor: number,
  briefly: (cell: number) => string,
): string | undefined {
  const { t } = view;
  const side = Math.sqrt(position.board.length);
  const column = cursor % side;
  const row = (cursor - column) / side;
  const read = (first: number, step: number): string =>
    range(side)
      .map((index) => briefly(first + index * step))
      .join(', ');
  const seconds = secondsLeft(view) ?? Math.floor(view.elapsedMs / 1000);
  const columnName = position.game === 'tiles' ? String.fromCharCode(65 + column) : column + 1;
  return {
    1: `${t('row', row + 1)}: ${read(row * side, 1)}`,
    2: `${t('column', columnName)}: ${read(column, side)}`,
    3: `${t('total', position.score)} ${t('clock')} ${clockText(seconds)}. ${rackText(t, position.rack)}`,
  }[key];
}

/**
 * Makes a reader of typed letters. Outside a text field some systems send a dead key and then the
 * bare letter, which would turn Á into A.
 */
export function letterReader(): (event: KeyboardEvent) => string | undefined {
  let accent = '';
  return ({ key, code }) => {
    if (key === 'Shift') return undefined;
    const typed = toLetters(key);
    const letter = toLetters(/^[AEIOUY]$/.test(typed) ? typed + accent : typed);
    // On Nordic keyboards the key to the right of Å carries the diaeresis.
    accent = /^(Dead|´)$/.test(key) ? (code === 'BracketRight' ? DIAERESIS : ACUTE) : '';
    return accent ? '' : /^\p{L}$/u.test(letter) ? letter : undefined;
  };
}
