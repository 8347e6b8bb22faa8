import { minutesToMidnight } from '../common/dates.ts';
import { asFailure } from '../common/failure.ts';
import { causeText } from '../i18n/translator.ts';
import type { Facts } from './facts.ts';
import type { LoadedGame } from './loaded-game.ts';
import { categoryOf, currentMode, lobbyOf, shownRecord } from './lobby.ts';
import { gameOf, type Attributes, type Options } from './settings.ts';
import type { Phase, State } from './state.ts';

export type StoreFacts = Facts & { game?: LoadedGame };

/** What outlasts a change of game. */
export interface Surroundings extends Pick<State, 't' | 'language'> {
  attribute: Attributes;
  options: Options;
  /** The player's own choice, which comes before the attribute until that changes. */
  mutedHere?: boolean;
}

const NO_SCREENS: State['screens'] = [];

export function phaseOf(facts: StoreFacts): Phase {
  if (facts.stage !== 'ready') return facts.failure && !facts.game ? 'error' : 'loading';
  const record = shownRecord(facts);
  if (!record) return 'ready';
  return record.reason ? 'over' : 'playing';
}

function gameStateOf(facts: Facts, game: LoadedGame): Partial<State> {
  const { settings, lexicon, clocks, dateAt } = game.context;
  const record = shownRecord(facts);
  const cancelled = record ? undefined : facts.record;
  const today = dateAt();
  const followsCalendar = settings.daily === '' && phaseOf(facts) !== 'playing';
  return {
    lexicon,
    today,
    record,
    position: record && facts.position,
    landed: facts.landed,
    verdict: record && facts.verdict,
    elapsedMs: record ? game.session.elapsed() : 0,
    expired: cancelled?.startedOn === today && cancelled.elapsedMs === cancelled.limitMs,
    unfinished: facts.unfinished,
    isStarting: facts.isStarting,
    category: categoryOf(facts, lexicon),
    standing: facts.standing,
    dailies: facts.dailies,
    isNew: facts.isNew,
    refusedDate: facts.refusedDate,
    spread: facts.spread?.recordId === record?.id ? facts.spread : undefined,
    minutesToNext: followsCalendar ? minutesToMidnight(dateAt, clocks.wall()) : undefined,
  };
}

/** All that there is to draw, at this moment. */
export function deriveState(facts: StoreFacts, surroundings: Surroundings): State {
  const { attribute, options, t, language, mutedHere } = surroundings;
  const { settings, game, preferences = {}, progress = 0, screens = NO_SCREENS } = facts;
  const failure = facts.failure ? asFailure(facts.failure) : undefined;
  const state: State = {
    phase: phaseOf(facts),
    game: gameOf(attribute).id,
    options,
    hasStartScreen: !!facts.stage,
    t,
    language,
    player: attribute('player') || t('you'),
    progress,
    failure: failure && causeText(t, failure),
    canRetry: !!failure && !/attribute|link/.test(failure.code),
    mode: currentMode(facts),
    modes: settings?.modes ?? [],
    today: '',
    elapsedMs: 0,
    expired: false,
    screens,
    preferences,
    muted: mutedHere ?? (attribute('muted') !== undefined || !!preferences.muted),
  };
  Object.assign(state, facts.storage);
  if (!game || facts.stage !== 'ready') return state;
  const lobby = lobbyOf(facts, game.context.dateAt(), options.archive);
  return Object.assign(state, gameStateOf(facts, game), lobby);
}
