import { toLetters, type Letters } from '../../lexicon/alphabets/alphabet.ts';
import { clockText } from '../../i18n/phrases.ts';
import { secondsLeft, type State } from '../../session/state.ts';
import { isShown, type Guide } from './guide.ts';
import { range } from '../shared/rendering.ts';

const ACUTE = '\u0301';
const DIAERESIS = '\u0308';

const goesToCorner = ({ ctrlKey, key }: KeyboardEvent): boolean =>
  ctrlKey && (key === 'Home' || key === 'End');

/** Browser and system shortcuts are never the game's. AltGr only types letters. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.altKey || event.metaKey) &&
  !event.getModifierState('AltGraph') &&
  !goesToCorner(event);

/** Where a navigation key takes the cursor on a square board, if it is one. */
export function cellAfterKey(event: KeyboardEvent, cell: number, side: number): number | undefined {
  const { key } = event;
  if (goesToCorner(event)) return key === 'Home' ? 0 : side * side - 1;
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

/** How a game reads its board aloud. */
export interface BoardReader {
  side: number;
  score: number;
  describeCell(cell: number): string;
  nameColumn(column: number): string | number;
  /** Said after the score and the time. */
  hand?: string;
  guide?: Guide;
}

/** What the keys 1, 2 and 3 read aloud: the row, the column, and how the game stands. */
export function readingFor(
  key: string,
  view: State,
  cursor: number,
  { side, score, describeCell, nameColumn, hand = '', guide }: BoardReader,
): string | undefined {
  const { t } = view;
  const column = cursor % side;
  const row = (cursor - column) / side;
  const read = (first: number, step: number): string =>
    range(side)
      .map((index) => first + index * step)
      .filter((cell) => isShown(guide, cell))
      .map(describeCell)
      .join(', ');
  if (key === '1') return `${t('row', row + 1)}: ${read(row * side, 1)}`;
  if (key === '2') return `${t('column', nameColumn(column))}: ${read(column, side)}`;
  if (key !== '3') return undefined;
  const seconds = secondsLeft(view) ?? Math.floor(view.elapsedMs / 1000);
  return `${t('total', score)} ${t('clock')} ${clockText(seconds)}. ${hand}`;
}

/**
 * Makes a reader of typed letters, which gives '' for an accent that waits for its letter. Outside
 * a text field some systems send a dead key and then the bare letter, which would turn Á into A.
 */
export function letterReader(letters: Letters): (event: KeyboardEvent) => string | undefined {
  let accent = '';
  return ({ key, code }) => {
    if (key === 'Shift') return undefined;
    const letter = toLetters(/^[aeiouy]$/i.test(key) ? key + accent : key, letters);
    accent = '';
    if (key === 'Dead' || key === '´') {
      // On Nordic keyboards the key to the right of Å carries the diaeresis.
      accent = code === 'BracketRight' ? DIAERESIS : ACUTE;
      return '';
    }
    return /^\p{L}$/u.test(letter) ? letter : undefined;
  };
}
