export type GameName = 'solo' | 'tiles';

export interface Swap {
  from: number;
  to: number;
}

/** A letter on a cell. In tile solitaire a lower-case letter is a blank. */
export interface CellLetter {
  cell: number;
  letter: string;
}

export type Move = Swap | { placement: CellLetter[] } | { exchange: string };

export interface Word {
  text: string;
  /** In reading order. */
  cells: number[];
}

/** A legal move and all that it changed. */
export interface Outcome {
  move: Move;
  points: number;
  words: Word[];
  changes: CellLetter[];
  /** Sóló: the cells that the move left stuck. */
  stuck?: number[];
  /** Tiles: the rack after drawing. */
  rack?: string;
  /** Tiles: the bag after drawing, next tile first. */
  bag?: string;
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
