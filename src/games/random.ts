// Every deal ever shared follows from this file, so its output must never change.

const SHORT_SEED = 32;

function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

function hashLanes(text: string): number[] {
  return [1, 2, 3, 4].map((lane) => {
    let hash = scramble(lane);
    for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + lane);
    return hash;
  });
}

/** 32 hex digits that stand for a text. Not cryptographic. */
export const digest = (text: string): string =>
  hashLanes(text)
    .map((lane) => lane.toString(16).padStart(8, '0'))
    .join('');

/** A seed of at most 32 characters that gives the same deal, so that any seed fits in a link. */
export function shortSeed(seed: string): string {
  const composed = seed.normalize();
  return composed.length > SHORT_SEED ? digest(composed) : composed;
}

/** A source of whole numbers from 0 up to, but not including, `bound`. */
export function seededRandom(seed: string): (bound: number) => number {
  const lanes = hashLanes(seed);
  let draws = 0;
  return (bound) => {
    const value = lanes.reduce((mixed, lane) => scramble(mixed ^ lane), ++draws);
    return Math.floor((value / 2 ** 32) * bound);
  };
}

export function shuffled<Item>(items: Iterable<Item>, random: (bound: number) => number): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
