export type GameName = 'solo' | 'tiles';

export interface Swap {
  from: number;
  to: number;
}

export type TileMove = { placement: CellLetter[] } | { exchange: string } | { pass: true };

/** The moves that `play()` takes, and that records and links hold. */
export type Move = Swap | TileMove;

/** A letter on a cell. In tile solitaire a lower-case letter is a blank. */
export interface CellLetter {
  cell: number;
  letter: string;
}

export interface Word {
  text: string;
  /** In reading order. */
  cells: number[];
}

/** A legal move and all that it changed. A game may add fields of its own. */
export interface Outcome<M = Move> {
  move: M;
  points: number;
  words: Word[];
  changes: CellLetter[];
}

export type RefusalCode =
  | 'not-a-move'
  | 'not-playing'
  | 'not-free'
  | 'square-taken'
  | 'not-in-one-line'
  | 'gap-in-the-line'
  | 'off-the-star'
  | 'too-short'
  | 'not-touching'
  | 'not-on-the-rack'
  | 'unknown-words'
  | 'no-exchange-allowed';

export interface Refusal {
  /** The cause in plain English, with any unknown words. */
  refused: string;
  code: RefusalCode;
  unknown?: Word[];
}

export function refusal(code: RefusalCode, unknown?: Word[]): Refusal {
  const cause = code.replaceAll('-', ' ');
  return unknown
    ? { refused: `${cause}: ${unknown.map((word) => word.text).join(', ')}`, code, unknown }
    : { refused: cause, code };
}

export const isCell = (value: unknown, cellCount: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < cellCount;
