import type { Letters, LexiconIdentity } from '../lexicon/alphabets/alphabet.ts';
import type { Mode } from '../games/mode.ts';
import type { GameName, Outcome, Word } from '../games/move.ts';
import { digest } from '../common/digest.ts';

/** The version of every new record. A game that was begun in an older one keeps that. */
export const RECORD_VERSION = 3;

/** A play of one tile for each of the 100, and three exchanges. */
export const MAX_MOVES = 103;

export const END_REASONS = ['full', 'blocked', 'time', 'target', 'finished', 'cancelled'] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Deal {
  /** Shared by everyone who plays these letters. */
  id: string;
  /** Sóló: the board. Tiles: the bag in drawing order, `?` for a blank. */
  letters: string;
  /** Absent when an editor set the letters. */
  seed?: string;
  /** The date of a daily deal. */
  date?: string;
  /** The series that a daily belongs to; absent for the daily that all sites share. */
  series?: string;
  /** Set when an editor's board took the daily's place. It has a date and no seed. */
  special?: Special;
}

/** What an editor says of their board. */
export interface Special {
  title: string;
  /** The theme words, in capitals. */
  words: string[];
}

/** What a new game is to be: a seed or an editor's letters, and how it is clocked. */
export type NewGame = Mode & Partial<Omit<Deal, 'id'>> & { challenge?: string };

/** A move as it is stored, in any game. */
export interface Turn extends Outcome {
  /** Sóló: the cells that the move left stuck. */
  stuck?: number[];
  /** Tiles: the rack after drawing. */
  rack?: string;
  /** Tiles: the bag after drawing, next tile first. */
  bag?: string;
  /** Racks: the best everyday play. `changes` are its tiles, which went on the board. */
  top?: { points: number; words: Word[] };
  /** Whole milliseconds from the start to the player's action. */
  at: number;
  /** Set when another edition of the dictionary than the record's judged this move. */
  edition?: string;
}

export interface RecordedLexicon extends LexiconIdentity {
  /** Absent where the alphabet's name says it all: Sóló in `is` or `en`, and tiles in `en`. */
  letters?: Letters;
}

/** One game, in progress or over, as plain JSON. */
export interface GameRecord extends Mode {
  version: 1 | 2 | 3;
  id: string;
  game: GameName;
  deal: Deal;
  lexicon: RecordedLexicon;
  /** False for practice. */
  rated: boolean;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** The date at the start, in the widget's time zone. */
  startedOn: string;
  moves: Turn[];
  /** Digests of the moves that were taken back, so that an older copy cannot bring them back. */
  undone?: string[];
  score: number;
  /** Absent while the game is in progress. */
  reason?: EndReason;
  /** How long the game took; set together with `reason`. */
  elapsedMs?: number;
  /** The challenge that this game answered, as it stood in the link. */
  challenge?: string;
  /** Which widgets resume the game. */
  slot: string;
  /** Goes up with each save, so that two tabs cannot overwrite each other. */
  revision: number;
}

export const dealId = (game: GameName, letters: string): string =>
  digest(game + letters).slice(0, 16);

/** A series' name as seeds and records hold it, so that case and spacing make no other series. */
export const seriesName = (text: string): string =>
  text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** A special is never rated, but is no practice. */
export const isPractice = ({ rated, deal }: GameRecord): boolean => !rated && !deal.special;
