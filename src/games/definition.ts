import type { Mode } from './mode.ts';
import type { GameName, Outcome } from './move.ts';
import type { Position } from './position.ts';

/** What there is to know of a game without a dictionary. Both sides of the worker may use it. */
export interface GameDefinition {
  id: GameName;
  /** The board is this many cells wide and high. */
  side: number;
  /** How many letters a deal has, if not one for each cell. */
  dealLength?: number;
  /** The fields of each kind of move. Without them, a record may hold any object as a move. */
  moveFields?: string[][];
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
  /** Whether the player holds tiles, which `snapshot.rack` then shows. */
  hasRack?: boolean;
  /** Whether a first try at a deal is rated in this mode. */
  canBeRated(mode: Mode): boolean;
  /** The position that a deal's letters start from. */
  open(dealt: string): Position;
  /** Applies what a move is recorded to have changed, with no rules and no dictionary. */
  apply(position: Position, outcome: Outcome): Position;
}
