import { asFailure } from '../common/failure.ts';
import type { History } from '../storage/history.ts';
import { gameOf, type Attributes } from './settings.ts';
import type { Opening } from './opening.ts';
import { describeError } from './reported-error.ts';
import type { Phase, State } from './state.ts';
import type { Texts } from './texts.ts';

interface Sources extends Pick<State, 'options' | 'screens'> {
  attribute: Attributes;
  texts: Texts;
  opening?: Opening;
  history?: History;
  mutedHere?: boolean;
}

/** A game is on, or over, only once the screens that show it have arrived. */
function phaseOf(opening?: Opening): Phase {
  const session = opening?.lobby?.session;
  const record = session?.record;
  if (session && (!record || record.reason === 'cancelled')) return 'ready';
  if (record && opening?.hasPlayParts) return record.reason ? 'over' : 'playing';
  return opening?.failure ? 'error' : 'loading';
}

/** Copies what there is to draw out of the store's live objects. */
export function readState(sources: Sources): State {
  const { attribute, options, screens, texts, opening, history, mutedHere } = sources;
  const { t, language } = texts;
  const { settings, lobby, lexicon, failure, progress = 0, hasParts = false } = opening ?? {};
  const { preferences = {}, status } = history ?? {};
  return {
    mode: opening?.mode ?? settings?.modes[0],
    today: '',
    elapsedMs: 0,
    ...lobby?.state,
    phase: phaseOf(opening),
    game: gameOf(attribute).id,
    options,
    hasParts,
    t,
    language,
    player: attribute('player') || t('you'),
    progress,
    failure: failure ? describeError(failure, t).message : undefined,
    canRetry: !!failure && !/attribute|link/.test(asFailure(failure).code),
    lexicon,
    modes: settings?.modes ?? [],
    screens,
    preferences,
    muted: mutedHere ?? (attribute('muted') !== undefined || !!preferences.muted),
    unsaved: !!status?.unsaved,
    unsynced: !!status?.unsynced,
  };
}
