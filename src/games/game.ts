// The interfaces that a game implements. `P` is its own position, and `O` the outcome of its move.
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Advice } from './advice.ts';
import type { MoveCodec } from './codec.ts';
import type { Mode } from './mode.ts';
import type { GameName, Move, Outcome, Refusal } from './move.ts';
import type { Position } from './position.ts';
import type { Search } from './search.ts';
import type { LessonPlan } from './lesson-plan.ts';

/** What a game starts from, besides its letters. */
export interface Setup extends Pick<Mode, 'racks'> {
  /** A special's words, which count on its board. */
  theme?: string[];
}

/** What there is to know of a game without a dictionary. The page and the worker both have it. */
export interface GameDefinition<P extends Position = Position, O extends Outcome = Outcome> {
  id: GameName;
  /** The board is this many cells wide and high. */
  side: number;
  /** How many letters a deal has, if not one for each cell. */
  dealLength?: number;
  /** The fields of each kind of move. Without them, a record may hold any object as a move. */
  moveFields?: string[][];
  /** Makes its links shorter. Without one, they hold each move as JSON. */
  codec?: MoveCodec<O['move']>;
  /** What the start screen offers; the first is the default. */
  modes: Mode[];
  /** The shipped dictionary that it plays with when none is named. */
  defaultLexicon: string;
  /** The file of a shipped dictionary that has this game's words, without `.lex`. */
  lexiconFile(name: string): string;
  /** Whether an editor may set the board, with `letters` or as a special. */
  takesLetters: boolean;
  /** Whether it can be played as a race to a score. */
  takesTarget: boolean;
  /** The most `racks` that a mode may ask for. Absent if the game has no such mode. */
  maxRacks?: number;
  /** Whether a first try at a deal is rated in this mode. */
  canBeRated(mode: Mode): boolean;
  /** The position that a deal's letters start from. */
  open(dealt: string, setup?: Setup): P;
  /** Applies what a move is recorded to have changed, with no rules and no dictionary. */
  apply(position: P, outcome: O): P;
  /** The tiles that the player holds, in a game that has them. */
  rackOf?(position: P): string;
}

/** Why a game cannot go on. */
export type Ending = 'full' | 'blocked';

/** What it takes to deal a game and to judge its moves. */
export interface Rules<P extends Position = Position, O extends Outcome = Outcome> {
  /** The game's name in an English sentence, if that is not its id. */
  title?: string;
  /** The fewest and the most letters that a scoring word can have. */
  wordLengths?: [shortest: number, longest: number];
  /** Whether a word of the dictionary scores in this game. Absent if they all do. */
  counts?(word: string, lexicon: Lexicon): boolean;
  deal(seed: string, lexicon: Lexicon, setup?: Setup): string;
  /** Refuses anything that is not a legal move of this game; never throws. */
  play(position: P, move: O['move'], lexicon: Lexicon): O | Refusal;
  ending(position: P, lexicon: Lexicon): Ending | undefined;
  /** Whether the game would end here if the dictionary left no move. */
  mayBeBlocked?(position: P): boolean;
}

/** What hints, solutions, ranks and the lesson need of a game. */
export interface Solver<P extends Position = Position, M = Move> {
  /** The move that scores most, of those whose words the advice allows. */
  best(position: P, lexicon: Lexicon, advice?: Advice): M | undefined;
  /** A move that scores nothing, for going on when there is no best one. */
  pass?(position: P): M | undefined;
  /** The rest of the game, if the game can do better than the best move each time. */
  plan?(position: P, lexicon: Lexicon, advice?: Advice): Search<M[]>;
  /** Good first moves, where one game is mostly luck. Par is then the mean of a game from each. */
  openings?(position: P, lexicon: Lexicon): M[];
  /** The part of par that the moves so far have settled, where all players meet the same boards. */
  parSoFar?(position: P): number;
  /** Set if a timed game's par is over one move for each such stretch of its clock. */
  msPerMove?: number;
  /** Where ranks 0 to 5 start, in percent of par, if the usual shares don't suit this game. */
  rankShares?(position: P, limitMs?: number | null): number[] | undefined;
  lesson?: LessonPlan<P, M>;
}

/** A whole game, as the worker, `verify` and the command have it. */
export interface Game<P extends Position = Position, O extends Outcome = Outcome>
  extends GameDefinition<P, O>, Rules<P, O>, Solver<P, O['move']> {}

/** The languages of the interface. */
export type Language = 'is' | 'en' | 'nb';

export type MessageTable<Key extends string = string> = Partial<Record<Key, string>>;

/** A game's texts. `Key` lists them all, also those that are loaded later. */
export interface GameMessages<Key extends string> {
  /** The game's name under its id, which the page needs before anything is loaded. */
  title: Record<Language, MessageTable<Key>>;
  /** What it takes to start and play the game. */
  load: Record<Language, () => Promise<{ messages: MessageTable<Key> }>>;
}
