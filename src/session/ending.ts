// What is said of a game when it ends. The game is saved by then, so nothing here may fail.

import type { Engine } from '../engine/calls.ts';
import type { Failure } from '../common/failure.ts';
import { rankOf } from '../games/rank.ts';
import { streakOn } from '../storage/dailies.ts';
import type { SavedGames } from '../storage/saved-games.ts';
import { standingIn, type Standing } from '../storage/standing.ts';
import { isPlayed } from '../storage/tags.ts';
import { positionOf } from '../records/positions.ts';
import type { GameRecord } from '../records/record.ts';
import type { EndDetail } from './events.ts';

/** How the game that just ended moved the player's standing. */
export interface Verdict extends Standing {
  ratingBefore: number | null;
  /** Null for a first game, whose being the best is no feat. */
  bestBefore: number | null;
  isBest: boolean;
}

interface EndingParts {
  games: SavedGames;
  engine: Engine;
  onError(error: unknown): void;
  today: string;
}

/** Undefined if storage fails, which has its own note, or if a part doesn't arrive. */
export async function ifKnown<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    const { code } = error as Failure;
    if (code === 'storage-failed' || code === 'part-failed') return undefined;
    throw error;
  }
}

export async function verdictOn(
  games: SavedGames,
  record: GameRecord,
  before: Standing | undefined,
): Promise<Verdict | undefined> {
  const after = await ifKnown(standingIn(games, record));
  if (!before || !after) return undefined;
  const result = record.target ? record.elapsedMs : record.score;
  const isBest = after.best === result && before.best !== result;
  return { ...after, ratingBefore: before.rating, bestBefore: before.best, isBest };
}

async function streakAfter(games: SavedGames, record: GameRecord, today: string): Promise<number> {
  const log = games.dailyLog({ ...record, series: record.deal.series });
  while (!log.isComplete) await log.readOlder();
  return streakOn(await log.summarise(), today);
}

export async function endDetailOf(
  record: GameRecord,
  verdict: Verdict | undefined,
  { games, engine, onError, today }: EndingParts,
): Promise<Omit<EndDetail, 'game'>> {
  const { score, deal, target } = record;
  const played = isPlayed(record);
  const [ranks, streak] = await Promise.all([
    played
      ? ifKnown(engine('ranks', [positionOf(record, 0), record.limitMs])).catch(
          (error) => void onError(error),
        )
      : undefined,
    deal.date ? ifKnown(streakAfter(games, record, today)) : undefined,
  ]);
  return {
    score,
    reason: record.reason ?? 'cancelled',
    rated: record.rated && played,
    rating: verdict?.rating ?? null,
    best: verdict?.best ?? null,
    isBest: !!verdict?.isBest,
    par: ranks?.par ?? null,
    rank: ranks && !target ? rankOf(score, ranks) : null,
    streak: streak ?? null,
    record: played ? record : null,
  };
}
