import type { FailureCode } from '../common/failure.ts';
import type { GameName, Word } from '../games/move.ts';
import type { EndReason, GameRecord } from '../records/record.ts';

export interface GameDetail {
  game: GameName;
  /** An id shared by everyone who plays the same deal; there from the start on. */
  deal?: string;
}

export interface ReadyDetail extends GameDetail {
  /** The date of a daily. */
  date: string | null;
  series: string | null;
}

export interface StartDetail extends ReadyDetail {
  rated: boolean;
  /** Whether the game answers a friend's link. */
  challenge: boolean;
}

export interface ScoreDetail extends GameDetail {
  points: number;
  total: number;
  words: Word[];
}

export interface UndoDetail extends GameDetail {
  total: number;
}

export interface EndDetail extends ReadyDetail {
  score: number;
  reason: EndReason;
  /** How long the game took. */
  elapsedMs: number;
  rated: boolean;
  rating: number | null;
  /** The record after this game: a score, or a race's time in milliseconds. */
  best: number | null;
  isBest: boolean;
  par: number | null;
  /** From 0 to 5; `null` in a race. */
  rank: number | null;
  /** `null` outside a daily. */
  streak: number | null;
  record: GameRecord | null;
}

export interface ShareDetail extends GameDetail {
  text: string;
  url: string;
}

export interface ScreenDetail extends GameDetail {
  screen: 'help' | 'tutorial' | 'calendar' | 'review' | 'solution' | 'statistics';
}

export interface LockedDetail extends GameDetail {
  date: string;
}

export interface ReportDetail extends GameDetail {
  word: string;
  problem: 'missing' | 'wrong' | 'offensive';
  /** The dictionary's name. */
  lexicon: string;
}

export interface ErrorDetail extends GameDetail {
  code: FailureCode;
  message: string;
}

export interface SoloEventDetails {
  'solo-ready': ReadyDetail;
  'solo-start': StartDetail;
  'solo-score': ScoreDetail;
  'solo-undo': UndoDetail;
  'solo-end': EndDetail;
  'solo-share': ShareDetail;
  'solo-screen': ScreenDetail;
  'solo-locked': LockedDetail;
  'solo-report': ReportDetail;
  'solo-error': ErrorDetail;
}

/** Sends an event; `game` is filled in. False if a listener cancelled it. */
export type Emit = <Type extends keyof SoloEventDetails>(
  type: Type,
  detail: Omit<SoloEventDetails[Type], 'game'>,
) => boolean;
