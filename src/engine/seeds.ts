// Seeds whose deals spell nothing offensive. A seed's own deal never changes, so the screen works
// by passing over seeds.
import { digest } from '../common/digest.ts';
import { english } from '../lexicon/alphabets/en.ts';
import { icelandic } from '../lexicon/alphabets/is.ts';
import { norwegian } from '../lexicon/alphabets/nb.ts';
import { dealBoard } from '../games/deal.ts';
import { passesScreen } from '../games/screen.ts';
import { dailySeed as sharedSeed, seriesName } from '../records/record.ts';

/** The deals of every series follow from this list, so it must never change, nor grow. */
const SCREENED_ALPHABETS = [icelandic, english, norwegian];

/** An alphabet of very few letters may have no clean deal at all. */
const MAX_RANDOM_ATTEMPTS = 200;

/** The seed of a date's deal: in a series, or else the one that all sites share. */
export function dailySeed(date: string): string;
export function dailySeed(date: string, series?: string | null): string;
export function dailySeed(date: string, series?: unknown): string {
  // `dates.map(dailySeed)` passes an index, which is no series.
  const name = typeof series === 'string' ? seriesName(series) : '';
  if (!name) return sharedSeed(date);
  for (let attempt = 0; ; attempt++) {
    const seed = `${sharedSeed(date)}:${attempt}:${name}`;
    if (SCREENED_ALPHABETS.every((each) => passesScreen(dealBoard(each, seed)))) return seed;
  }
}

/** `entropy` itself if its deal passes the screen, or else hex digits that follow from it. */
export function randomSeed(entropy: string, deal: (seed: string) => string): string {
  let seed = entropy;
  for (let attempt = 0; attempt < MAX_RANDOM_ATTEMPTS && !passesScreen(deal(seed)); attempt++) {
    seed = digest(entropy + attempt).slice(0, entropy.length);
  }
  return seed;
}
