// Seeds whose deals spell nothing offensive. A seed's own deal never changes, so these choose seeds.
import { digest } from '../common/digest.ts';
import { english } from '../lexicon/alphabets/en.ts';
import { icelandic } from '../lexicon/alphabets/is.ts';
import { norwegian } from '../lexicon/alphabets/nb.ts';
import { dealBoard, MAX_ATTEMPTS } from '../games/deal.ts';
import { SCREENED } from '../games/random.ts';
import { passesScreen, RUDE, SLUR } from '../games/screen.ts';
import { seriesName } from '../records/record.ts';

/** Dailies follow from this list, so it must never change, nor grow. */
const SCREENED_ALPHABETS = [icelandic, english, norwegian];

const isClean = (seed: string, listed: RegExp): boolean =>
  SCREENED_ALPHABETS.every((alphabet) => passesScreen(dealBoard(alphabet, seed), listed));

function seriesSeed(date: string, name: string): string {
  for (let attempt = 0; ; attempt++) {
    const seed = `daily:${date}:${attempt}:${name}`;
    if (isClean(seed, RUDE)) return seed;
  }
}

/** The seed of a date's deal: in a series, or else the one that all sites share. */
export function dailySeed(date: string): string;
export function dailySeed(date: string, series?: string | null): string;
export function dailySeed(date: string, series?: unknown): string {
  // `dates.map(dailySeed)` passes an index, which is no series.
  const name = typeof series === 'string' ? seriesName(series) : '';
  const seed = name ? seriesSeed(date, name) : `daily:${date}`;
  // Another seed would change the day's clean boards and its tiles too.
  return isClean(seed, SLUR) ? seed : seed + SCREENED;
}

/** `entropy` itself if its deal passes the screen, or else hex digits that follow from it. */
export function randomSeed(entropy: string, deal: (seed: string) => string): string {
  let seed = entropy;
  for (let attempt = 0; attempt < MAX_ATTEMPTS && !passesScreen(deal(seed)); attempt++) {
    seed = digest(entropy + attempt).slice(0, entropy.length);
  }
  return seed;
}
