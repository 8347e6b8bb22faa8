import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Move } from './move.ts';
import type { Position } from './position.ts';
import type { Random } from './random.ts';

/** A rectangle of a board. */
export interface Area {
  columns: number;
  /** The board's numbers for its cells, row by row. */
  cells: number[];
}

/** The cells of each word that a lesson needs, in reading order. */
export type Layout = number[][];

/** A lesson that the rules have not yet confirmed. */
export interface LessonDraft<P = Position, M = Move> {
  opening: P;
  /** Each move, the words that it must score, and what the player is given for it, such as a rack. */
  steps: { move: M; words: Layout; given?: Partial<P> }[];
}

/** How a game makes its lesson. */
export interface LessonPlan<P = Position, M = Move> {
  area: Area;
  /** The best first. The others are for dictionaries that lack its words. */
  layouts: Layout[];
  /** `letters` has a word in each place of the layout, by cell. */
  draft(
    layout: Layout,
    letters: Map<number, string>,
    lexicon: Lexicon,
    random: Random,
  ): LessonDraft<P, M>;
}
