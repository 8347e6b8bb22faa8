import { asFailure, Failure, type Cause } from '../common/failure.ts';
import { loadPart } from '../platform/parts.ts';
import type { EngineLease } from '../engine/client/shared-engine.ts';
import type { LobbyParts } from './lobby.ts';
import type { Settings } from './settings.ts';
import type { FindSpecial } from './specials.ts';

/** Counted from the dictionary's arrival, so that a slow line alone costs nobody the special. */
const WAIT_MS = 3000;

/** Whatever goes wrong here, the ordinary daily is played, and `onError` hears of it once. */
export async function openSpecials(
  settings: Settings,
  lease: EngineLease,
  onError: (error: Failure) => void,
): Promise<LobbyParts['specialOn']> {
  if (!settings.specials) return undefined;
  const late = new AbortController();
  const { signal } = late;
  void Promise.allSettled([lease.lexicon]).then(() => setTimeout(() => late.abort(), WAIT_MS));
  const timeUp = (): Promise<never> => new Promise((_, reject) => (signal.onabort = reject));
  const find: FindSpecial = await loadPart(() => Promise.race([import('./specials.ts'), timeUp()]))
    .then(({ loadSpecials }) => loadSpecials(settings, lease, signal))
    .catch((error: unknown) => {
      const cause = asFailure(error);
      return () => cause;
    });
  const reported = new Set<Cause>();
  return (date) => {
    const found = find(date);
    if (!found || 'letters' in found) return found;
    // The lobby asks while a state is being read, which is no time for an event.
    if (!reported.has(found))
      queueMicrotask(() => onError(new Failure('bad-specials', date, found)));
    reported.add(found);
    return undefined;
  };
}
