// The part that a widget with `specials` loads.
import type { Cause } from '../common/failure.ts';
import { GAMES } from '../games/registry.ts';
import { specialsMessages } from '../i18n/messages/specials.ts';
import { addMessages } from '../i18n/translator.ts';
import type { EngineLease } from '../engine/client/shared-engine.ts';
import { fetchSpecials } from '../platform/specials-file.ts';
import {
  checkSpecials,
  Fault,
  findStrayKey,
  parseSpecials,
  type SpecialDeal,
} from '../records/specials.ts';
import type { Settings } from './settings.ts';

addMessages(specialsMessages);

/** A date's special, or why it may be missing. Each cause is always the same object. */
export type FindSpecial = (date: string) => SpecialDeal | Cause | undefined;

/** Reads and checks the whole file, so that the lobby can ask about any date without waiting. */
export async function loadSpecials(
  { game, specials = '' }: Settings,
  { lexicon }: EngineLease,
  signal: AbortSignal,
): Promise<FindSpecial> {
  const isJson = /^[{[]/.test(specials);
  const file = isJson ? parseSpecials(specials) : await fetchSpecials(specials, signal);
  if (file instanceof Fault) return () => file;
  const { letters } = await lexicon;
  const checked = checkSpecials(file, letters, GAMES[game].side ** 2);
  const strayKey = findStrayKey(file);
  return (date) => checked.get(date) ?? strayKey;
}
