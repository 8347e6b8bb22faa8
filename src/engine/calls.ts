import type { Alphabet, LexiconIdentity } from '../alphabets/alphabet.ts';
import type { GameName, Move, Outcome, Refusal } from '../games/move.ts';
import type { Position } from '../games/position.ts';

export interface LexiconInfo extends LexiconIdentity {
  letters: Alphabet;
  credit: string;
}

/** What the worker answers for one dictionary. All state travels with the call. */
export interface EngineCalls {
  load(bytes: Uint8Array): LexiconInfo;
  deal(game: GameName, seed: string): string;
  /** Keeps the letters out of the page until the start. */
  dealId(game: GameName, seed: string): string;
  judge(position: Position, move: Move): Outcome | Refusal;
  ending(position: Position): 'full' | 'blocked' | undefined;
  best(position: Position): Outcome | undefined;
  /** Sóló: the engine's best game from here. Slow, so it reports progress. */
  plan(position: Position): Outcome[];
  has(word: string): boolean;
  twoLetterWords(): string[];
}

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
