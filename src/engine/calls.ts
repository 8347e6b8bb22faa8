import type { Alphabet, LexiconIdentity } from '../lexicon/alphabets/alphabet.ts';
import type { Advice } from '../games/advice.ts';
import type { Lesson } from '../games/lesson.ts';
import type { GameName, Move, Outcome, Refusal } from '../games/move.ts';
import type { Position } from '../games/position.ts';
import type { Ranks } from '../games/rank.ts';
import type { Ending, Setup } from '../games/game.ts';
import type { Uncounted, WordKind } from '../lexicon/lexicon.ts';

export interface LexiconInfo extends LexiconIdentity {
  letters: Alphabet;
  credit: string;
  uncounted: Uncounted;
}

/** Whether a word can score in a game: it can if it has a `kind`, and is not `uncounted`. */
export interface WordReport {
  /** In the alphabet's capitals. */
  word: string;
  kind?: WordKind;
  uncounted?: boolean;
  /** Why no dictionary could make it score. */
  fault?: 'too-short' | 'too-long' | 'foreign-letter';
}

/** A legal move, and why the game ends with it, if it does. */
export interface Judged {
  outcome: Outcome;
  ending?: Ending;
}

/** What it takes to start and play a game. */
export interface PlayCalls {
  load(bytes: Uint8Array): LexiconInfo;
  dailySeed(date: string, series?: string): string;
  /** A seed made from random text, whose deal spells nothing offensive. */
  randomSeed(game: GameName, entropy: string): string;
  deal(game: GameName, seed: string, setup?: Setup): string;
  /** Keeps the letters out of the page until the start. */
  dealId(game: GameName, seed: string, setup?: Setup): string;
  judge(position: Position, move: Move): Judged | Refusal;
}

/** Advice and word look-ups. Where `words` is left out, it is `everyday`. */
export interface CoachCalls {
  /** Undefined if no move scores with such words, even if one does with others. */
  best(position: Position, words?: Advice['words']): Outcome | undefined;
  /** The engine's best game from here. Slow, so it reports progress. */
  plan(position: Position, words?: Advice['words']): Outcome[];
  /** The same all through a game. `limitMs` is its clock, if it has one. */
  ranks(opening: Position, limitMs?: number | null): Ranks;
  /** Undefined if the game has none, or the dictionary has too few short words for it. */
  lesson(game: GameName): Lesson | undefined;
  lookUp(game: GameName, word: string, theme?: string[]): WordReport;
  /** Those that are neither coarse, blocked nor offensive. They need not be in the dictionary. */
  harmlessWords(words: string[]): string[];
  kinds(words: string[]): (WordKind | undefined)[];
  /** Leaves out the coarse ones. */
  twoLetterWords(): string[];
}

/** What the worker answers for one dictionary. All state travels with the call. */
export type EngineCalls = PlayCalls & CoachCalls;

/** Calls as the worker implements them: each may answer at once or later. */
export type Answers<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Result | Promise<Result>
    : never;
};

export type CallName = keyof EngineCalls;

/** Hears the share of the work that is done, and answers false to abandon the rest. */
export type Progress = (done: number) => boolean;

export type Engine = <Name extends CallName>(
  name: Name,
  args: Parameters<EngineCalls[Name]>,
  onProgress?: Progress,
) => Promise<ReturnType<EngineCalls[Name]>>;

/** A request with no `name` abandons the earlier one of its `id`. */
export interface EngineRequest {
  id: number;
  lexicon?: string;
  name?: CallName;
  args?: unknown[];
}

export interface EngineReply {
  id: number;
  result?: unknown;
  progress?: number;
  error?: { code?: string; message: string };
}

/** Either end of the line: a worker, its global scope, or a message port. */
export interface Line {
  postMessage(message: unknown): void;
  onmessage: ((event: MessageEvent) => void) | null;
}
