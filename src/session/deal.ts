import type { Engine } from '../engine/calls.ts';
import type { GameName } from '../games/move.ts';
import { dealId, type Deal } from '../records/record.ts';

export interface Dealer {
  game: GameName;
  engine: Engine;
  newId(): string;
}

/** The seed that is given, or a date's, or else a random one. */
export async function seedOf(
  { seed, date, series }: Partial<Deal>,
  { game, engine, newId }: Dealer,
): Promise<string> {
  if (seed) return seed;
  return date ? engine('dailySeed', [date, series]) : engine('randomSeed', [game, newId()]);
}

/** The deal of an editor's letters, or of a seed. */
export async function makeDeal(source: Partial<Deal>, dealer: Dealer): Promise<Deal> {
  const { game, engine } = dealer;
  const { letters } = source;
  if (letters) return { ...source, id: dealId(game, letters), letters };
  const seed = await seedOf(source, dealer);
  return makeDeal({ ...source, seed, letters: await engine('deal', [game, seed]) }, dealer);
}
