// Every deal ever shared follows from this file, so its output must never change.
import { digest, hashLanes, scramble } from '../common/digest.ts';

const SHORT_SEED = 32;

/** A seed that ends so gives the deal of the seed without it, unless that board spells a slur. */
export const SCREENED = '#screened';

export const unscreened = (seed: string): string =>
  seed.endsWith(SCREENED) ? seed.slice(0, -SCREENED.length) : seed;

/** A short seed that gives the same deal, so that any seed fits in a link. */
export function shortSeed(seed: string): string {
  const plain = unscreened(seed);
  const composed = plain.normalize();
  return (composed.length > SHORT_SEED ? digest(composed) : composed) + seed.slice(plain.length);
}

/** A source of whole numbers from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function seededRandom(seed: string): Random {
  const lanes = hashLanes(seed);
  let draws = 0;
  return (bound) => {
    const value = lanes.reduce((mixed, lane) => scramble(mixed ^ lane), ++draws);
    return Math.floor((value / 2 ** 32) * bound);
  };
}

export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
