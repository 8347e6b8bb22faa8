// What is said of a game when it ends. The game is saved by then, so nothing here may fail.
import type { Failure } from '../common/failure.ts';
import { parStartOf } from '../records/positions.ts';
import { rankOfRecord } from '../records/rank.ts';
import type { EndReason, GameRecord } from '../records/record.ts';
import { streakOn, summariseDailies } from '../storage/dailies.ts';
import { standingIn, type Standing } from '../storage/standing.ts';
import { isPlayed, type Category } from '../storage/tags.ts';
import type { GameContext } from './context.ts';
import type { EndDetail } from './events.ts';
import type { Verdict } from './facts.ts';

/** Undefined if storage fails, which has its own note, or if some code doesn't arrive. */
export async function ifKnown<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    const { code } = error as Failure;
    if (code === 'storage-failed' || code === 'part-failed') return undefined;
    throw error;
  }
}

/** A game that ends before its first move is cancelled. */
export function ended(record: GameRecord, reason: EndReason, at: number): GameRecord {
  const last = record.moves.at(-1);
  return { ...record, reason: last ? reason : 'cancelled', elapsedMs: Math.max(at, last?.at ?? 0) };
}

export function readStanding(
  category: Category,
  { repository, clocks }: GameContext,
): Promise<Standing | undefined> {
  return ifKnown(
    standingIn({ now: clocks.wall, find: repository.find.bind(repository) }, category),
  );
}

export function verdictOn(
  record: GameRecord,
  before: Standing | undefined,
  after: Standing | undefined,
): Verdict | undefined {
  if (!before || !after) return undefined;
  const result = record.target ? record.elapsedMs : record.score;
  const isBest = after.best === result && before.best !== result;
  return { ...after, ratingBefore: before.rating, bestBefore: before.best, isBest };
}

export async function endDetailOf(
  record: GameRecord,
  verdict: Verdict | undefined,
  { settings, lexicon, repository, engine, report, dateAt }: GameContext,
): Promise<EndDetail> {
  const { game, score, deal, target } = record;
  const played = isPlayed(record);
  // A game that ran out on another page may be of another dictionary than this widget's.
  const hasRanks = played && game === settings.game && record.lexicon.name === lexicon.name;
  const [ranks, dailies] = await Promise.all([
    hasRanks
      ? ifKnown(engine('ranks', [parStartOf(record), record.limitMs])).catch(
          (error) => void report(error),
        )
      : undefined,
    deal.date ? ifKnown(repository.dailies({ ...record, series: deal.series }, true)) : undefined,
  ]);
  return {
    game,
    deal: deal.id,
    date: deal.date ?? null,
    series: deal.series ?? null,
    score,
    reason: record.reason ?? 'cancelled',
    elapsedMs: record.elapsedMs ?? 0,
    rated: record.rated && played,
    rating: verdict?.rating ?? null,
    best: verdict?.best ?? null,
    isBest: !!verdict?.isBest,
    par: ranks?.par ?? null,
    rank: ranks && !target ? rankOfRecord(record, ranks) : null,
    streak: dailies ? streakOn(summariseDailies(dailies.games), dateAt()) : null,
    record: played ? record : null,
  };
}
