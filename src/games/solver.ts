import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Advice } from './advice.ts';
import type { LessonPlan } from './lesson.ts';
import type { Move } from './move.ts';
import type { Position } from './position.ts';
import type { Random } from './random.ts';
import type { Search } from './search.ts';

/** An editor's board, with moves that score its theme words; or why there can be none. */
export type Composition<Played extends Move = Move> =
  { letters: string; moves: Played[] } | { refused: string };

/** What hints, solutions and ranks need of a game. Only `best` is required. */
export interface Solver {
  /** The move that scores most, of those whose words the advice allows. */
  best(position: Position, lexicon: Lexicon, advice?: Advice): Move | undefined;
  /** A move that scores nothing, for going on when there is no best one. */
  pass?(position: Position): Move | undefined;
  /** The rest of the game, if the game can do better than the best move each time. */
  plan?(position: Position, lexicon: Lexicon, advice?: Advice, theme?: string[]): Search<Move[]>;
  /** How to measure what chance scores. Without it, chance scores nothing. */
  chance?: {
    /** How many random games to average. */
    games: number;
    move(position: Position, lexicon: Lexicon, random: Random): Move | undefined;
  };
  /** Whether a timed game is ranked over as many moves as the player made. */
  ranksByMoveCount?: boolean;
  /** Loads what makes the lesson for a first-time player. */
  loadLesson?(): Promise<LessonPlan>;
  /** Loads the search that turns an editor's words into a board. */
  loadComposer?(): Promise<
    (words: string[], lexicon: Lexicon, seed?: string) => Search<Composition>
  >;
}
