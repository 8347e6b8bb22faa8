import type { Letters } from '../lexicon/alphabets/alphabet.ts';
import { isArchived } from '../common/dates.ts';
import type { LexiconInfo } from '../engine/calls.ts';
import type { Mode } from '../games/mode.ts';
import type { GameName } from '../games/move.ts';
import { pointsOf } from '../games/position.ts';
import type { Turn } from '../records/record.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { StorageStatus } from '../storage/storages.ts';
import type { Category } from '../storage/tags.ts';
import type { Translate } from '../i18n/translator.ts';
import type { Facts, OpenScreen } from './facts.ts';
import type { Lobby } from './lobby.ts';
import type { Options } from './settings.ts';

export type Phase = 'loading' | 'ready' | 'playing' | 'over' | 'error';

/** The facts that are drawn as they are. */
type ShownFacts = Pick<
  Facts,
  | 'record'
  | 'position'
  | 'landed'
  | 'verdict'
  | 'unfinished'
  | 'isStarting'
  | 'standing'
  | 'dailies'
  | 'isNew'
  | 'spread'
  | 'refusedDate'
>;

/** All that there is to draw of a `<solo-game>` at one moment. It never changes. */
export interface State extends ShownFacts, Partial<Lobby>, Partial<StorageStatus> {
  phase: Phase;
  game: GameName;
  options: Options;
  /** False until the texts and the game's own screens have arrived. */
  hasStartScreen: boolean;
  t: Translate;
  /** The language tag of what `t` gives. */
  language: string;
  player: string;
  /** The share of the dictionary that has arrived. */
  progress: number;
  /** Why the widget cannot start, or why a link was turned down. */
  failure?: string;
  canRetry: boolean;
  lexicon?: LexiconInfo;
  /** What the start screen offers. */
  modes: Mode[];
  /** How the game on show, or the next one, is clocked. */
  mode?: Mode;
  category?: Category;
  today: string;
  /** Minutes until the next daily; only where the widget follows the calendar. */
  minutesToNext?: number;
  elapsedMs: number;
  /** The last game's time ran out today, before its first move. */
  expired: boolean;
  /** Lowest first. */
  screens: OpenScreen[];
  preferences: Preferences;
  muted: boolean;
}

/** The last seconds, in which the clock ticks and turns red. */
export const TICKING_SECONDS = 5;

/** Whole seconds left, rounded up as a countdown is; undefined with no limit. */
export const secondsLeft = ({ mode, elapsedMs }: State): number | undefined =>
  mode?.limitMs ? Math.ceil((mode.limitMs - elapsedMs) / 1000) : undefined;

/** The state as the scoreboard and the clock tell it: of an old game, while one is open. */
export function withOpenGame(state: State): State {
  const record = state.screens.at(-1)?.record;
  if (!record || record.id === state.record?.id) return state;
  return { ...state, record, mode: record, elapsedMs: record.elapsedMs ?? 0, rival: undefined };
}

/** What a friend had scored by this point: at the same moment or, in racks, after the same turn. */
export function friendsScore({ rival, record, phase, elapsedMs }: State): number | undefined {
  if (!rival || !record) return undefined;
  const isMade = ({ at }: Turn, index: number): boolean =>
    phase === 'over' || (record.racks ? index < record.moves.length : at <= elapsedMs);
  return pointsOf(rival.moves.filter(isMade));
}

/** The dictionary's alphabet. Only for screens that come after it has loaded. */
export const lettersInPlay = ({ lexicon }: State): Letters => (lexicon as LexiconInfo).letters;

/** Whether the host has closed a date's daily. */
export const isClosed = ({ today, options }: State, date: string | undefined): boolean =>
  !!date && isArchived(date, today, options.archive);

/** Whether the best moves of a date's daily must not be shown yet. */
export const isSpoiler = ({ today, options }: State, date: string | undefined): boolean =>
  options.holdsSpoilers && !!date && date >= today;

/** A quiet remark on how the games are being kept. */
export function storageNote({ t, unsaved, unsynced, hasParted }: State): string {
  if (hasParted) return t('parted');
  if (unsaved) return t('unsaved');
  return unsynced ? t('unsynced') : '';
}
