import type { Mode } from '../games/mode.ts';
import type { Position } from '../games/position.ts';
import type { GameRecord, NewGame, Turn } from '../records/record.ts';
import type { SpecialDeal } from '../records/specials.ts';
import type { Dailies } from '../storage/dailies.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Standing } from '../storage/standing.ts';
import type { StorageStatus } from '../storage/storages.ts';
import type { Settings } from './settings.ts';

/** How the game that just ended moved the player's standing. */
export interface Verdict extends Standing {
  ratingBefore: number | null;
  /** Null for a first game, whose being the best is no feat. */
  bestBefore: number | null;
  isBest: boolean;
}

/** The sender of a challenge, as today's dictionary judges their moves. */
export interface Rival {
  /** The game to start. Its `challenge` is the code, without whatever had stuck to its end. */
  order: NewGame;
  moves: Turn[];
  position: Position;
  /** A word has come or gone since they played. */
  rejudged: boolean;
  /** Set if their game was practice. */
  practice?: boolean;
}

/** How everyone did on the deal of one game. */
export interface Spread {
  recordId: string;
  players: number;
  /** How many got each score. */
  counts: Record<string, number>;
}

/** `reference` is what a game lets the player look up during play. */
export type ScreenName =
  'help' | 'tutorial' | 'calendar' | 'review' | 'statistics' | 'reference' | 'ranks' | 'solution';

/** A screen that the player has opened over the phase's own. */
export interface OpenScreen {
  name: ScreenName;
  /** The game that it is about, which may be an old one. */
  record?: GameRecord;
  position?: Position;
}

/** What the store knows of one game, from the moment that its attributes are read. */
export interface Facts {
  /** Absent while the attributes are at fault. */
  settings?: Settings;
  /** The share of the dictionary that has arrived. */
  progress?: number;
  /** How far the load has come: the start screen can be shown, and then a game started. */
  stage?: 'start-screen' | 'ready';
  /** Why the game cannot start, or why a link was turned down. */
  failure?: unknown;

  // From the session
  record?: GameRecord;
  /** It runs ahead of the record while a move is being saved. */
  position?: Position;
  /** The move that was just made here, as opposed to restored. */
  landed?: Turn;
  verdict?: Verdict;
  /** An untimed daily that was left on an earlier day. */
  unfinished?: GameRecord;
  /** Start has been pressed, and waits for the board, the specials or the account. */
  isStarting?: boolean;

  // From the storage
  standing?: Standing;
  dailies?: Dailies;
  /** Stands for the next game's deal, if the player has been shown it. */
  seenSource?: string;
  /** The player has never finished this game, in any mode. */
  isNew?: boolean;
  preferences?: Preferences;
  storage?: StorageStatus;

  // From the site
  specialOn?(date: string): SpecialDeal | undefined;
  spread?: Spread;

  // From the player
  /** The start screen's choice. */
  mode?: Mode;
  /** The challenge that the next game will answer. */
  offer?: Rival;
  /** The friend of the latest game that answered a challenge. */
  answered?: Rival;
  /** The closed day that the player last asked for. */
  refusedDate?: string;
  screens?: OpenScreen[];
}
