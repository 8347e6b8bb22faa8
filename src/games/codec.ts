import type { Move } from './move.ts';

/** Reads a link's whole numbers in turn. It throws when they run out or pass their bound. */
export interface NumberReader {
  number(bound?: number): number;
  /** A count of at most `most`, then that many items. */
  list<Item>(most: number, readItem: () => Item): Item[];
  /** Text by its characters' places in `symbols`, or else by their UTF-16 units. */
  text(symbols?: string): string;
  json(): unknown;
}

export interface TimedMove<M = Move> {
  move: M;
  /** Tenths of a second since the move before. */
  ticks: number;
}

/**
 * How a game's moves stand in a challenge link. Links live for ever, so a codec never changes, and
 * a game that has been released without one cannot gain one in the same version of the link.
 * `symbols` holds every character that a move may name, at most 128.
 */
export interface MoveCodec<M = Move> {
  write(timed: TimedMove<M>, symbols: string): number[];
  read(reader: NumberReader, symbols: string): TimedMove<M>;
}

/** The counterpart of `NumberReader.list`. */
export const counted = (numbers: number[]): number[] => [numbers.length, ...numbers];

/** The counterpart of `NumberReader.text`. */
export const spelled = (text: string, symbols?: string): number[] =>
  counted(text.split('').map((unit) => symbols?.indexOf(unit) ?? unit.charCodeAt(0)));

/** For a game with no codec of its own. It carries any move, at two characters for each of JSON. */
export const jsonCodec: MoveCodec = {
  write: ({ move, ticks }) => [ticks, ...spelled(JSON.stringify(move))],
  read: (reader) => ({ ticks: reader.number(), move: reader.json() as Move }),
};
