import { createContext } from '@lit/context';
import type { Translate } from '../i18n/translator.ts';
import type { Engine, LexiconInfo } from '../engine/calls.ts';
import type { GameName, Move, Refusal } from '../games/move.ts';
import type { Position } from '../games/position.ts';
import type { GameRecord, Turn } from '../records/record.ts';
import type { Mode } from '../games/mode.ts';
import type { Dailies } from '../history/dailies.ts';
import type { History } from '../history/history.ts';
import type { Rival } from '../session/rival.ts';
import type { Verdict } from '../session/session.ts';
import type { Standing } from '../history/standing.ts';
import type { Category } from '../history/tags.ts';

export type Phase = 'loading' | 'ready' | 'playing' | 'over' | 'error';

/** What the children may ask of their `<solo-game>`. */
export interface Requests {
  engine: Engine;
  history: History;
  /** Starts the next game, or an earlier date's daily. */
  start(date?: string): void;
  play(move: Move): Promise<Turn | Refusal>;
  undo(): void;
  finish(): void;
  /** Shows a finished game's end screen, or the start screen. */
  show(record?: GameRecord): void;
  chooseMode(mode: Mode): void;
  decline(): void;
  retry(): void;
  prefer(preferences: Pick<View, 'muted' | 'steadyClock'>): void;
  /** Tells a screen reader, and repaints. */
  announce(text: string): void;
  /** False if the host page took the sharing over. */
  offerShare(text: string, url: string): boolean;
  importFile(file: File): Promise<string>;
  erase(): Promise<string>;
  /** A child tells that it has come or gone. */
  enrol(child: Element, present: boolean): void;
}

/** One immutable snapshot of a `<solo-game>`, for its children to draw. */
export interface View {
  muted?: boolean;
  steadyClock?: boolean;
  phase: Phase;
  game: GameName;
  t: Translate;
  /** The language tag of what `t` gives. */
  language: string;
  player: string;
  /** Whether the keyboard was in the widget, so that a new screen may take the focus. */
  focused: boolean;
  /** The share of the dictionary that has arrived. */
  progress: number;
  /** Why the widget cannot start, or why a link was turned down. */
  failure?: string;
  canRetry: boolean;
  unsaved: boolean;
  lexicon?: LexiconInfo;
  modes: Mode[];
  /** How the game on show, or the next one, is clocked. */
  mode?: Mode;
  category?: Category;
  standing?: Standing;
  today: string;
  /** The date of the daily that Start would deal. */
  date?: string;
  /** Minutes until the next daily; only where the widget follows the calendar. */
  minutesToNext?: number;
  dailies?: Dailies;
  rival?: Rival;
  /** A challenge waits for its answer. */
  invited?: boolean;
  nextIsRated?: boolean;
  record?: GameRecord;
  position?: Position;
  verdict?: Verdict;
  /** The move that was just made here, as opposed to restored. */
  landed?: Turn;
  elapsedMs: number;
  requests: Requests;
}

export const viewContext = createContext<View | undefined>(Symbol('solo-game'));

/** Whole seconds left, rounded up as a countdown is; undefined with no limit. */
export const secondsLeft = ({
  mode,
  elapsedMs,
}: Pick<View, 'mode' | 'elapsedMs'>): number | undefined =>
  mode?.limitMs ? Math.ceil((mode.limitMs - elapsedMs) / 1000) : undefined;

/** A first game is always the best so far, but a score of 0 is nothing to cheer. */
export const isNewRecord = ({ verdict, record }: View): boolean =>
  !!verdict?.isBest && !!record?.score;
