import type { Engine, LexiconInfo } from '../engine/calls.ts';
import type { Storages } from '../storage/storages.ts';
import type { GameRepository } from '../storage/repository.ts';
import type { Emit } from './events.ts';
import type { Facts } from './facts.ts';
import type { Settings } from './settings.ts';
import type { Clocks } from './stopwatch.ts';

/** All that a loaded game works with. */
export interface GameContext {
  settings: Settings;
  lexicon: LexiconInfo;
  engine: Engine;
  storages: Storages;
  /** The one in use when the game was loaded, so that no late save reaches another reader's. */
  repository: GameRepository;
  clocks: Clocks;
  /** The date at a moment, or now, in the widget's time zone. */
  dateAt(time?: number): string;
  /** Fetches what it takes to show a game and its result. */
  loadPlayScreens(): Promise<void>;
  /** The challenge in the page's address, if it is for this widget. */
  findChallenge(): Promise<string | undefined>;
  /** How many past days are open just now. */
  openDays(): number;
  /** Aborted when the attributes change, or the widget is removed. */
  signal: AbortSignal;
  facts(): Facts;
  /** The one way in which a change reaches the store. */
  update(changes: Partial<Facts>): void;
  emit: Emit;
  /** Hears of work that failed with no caller waiting. */
  report(error: unknown): void;
}
