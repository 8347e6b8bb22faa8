import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Rules } from '../games/rules.ts';
import { dailySeed as sharedSeed } from '../records/record.ts';
import { seriesName } from '../records/series.ts';

export function dailySeed(date: string): string;
export function dailySeed(date: string, series?: string | null): string;
export function dailySeed(date: string, series?: unknown): string {
  // `dates.map(dailySeed)` passes an index, which is no series.
  const name = typeof series === 'string' ? seriesName(series) : '';
  return name ? `${sharedSeed(date)}:0:${name}` : sharedSeed(date);
}

export const randomSeed = (_rules: Rules, _lexicon: Lexicon, entropy: string): string => entropy;
