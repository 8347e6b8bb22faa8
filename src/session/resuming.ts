// Which of the stored games in progress a widget takes up, and which it may call time on.
import { endsAt } from '../games/mode.ts';
import type { GameRecord, NewGame } from '../records/record.ts';
import type { Row } from '../storage/table.ts';
import type { GameContext } from './context.ts';
import { dailyDate } from './lobby.ts';

/** No device's clock is taken to be further out than this. */
const WORST_CLOCK_MS = 12 * 3_600_000;

/** A daily that is being played at midnight stays on show until it has rested this long. */
const RESTED_MS = 30 * 60_000;

const lastMoveAt = ({ moves }: GameRecord): number => moves.at(-1)?.at ?? 0;

const lastPlayedAt = (record: GameRecord): number => record.startedAt + lastMoveAt(record);

/**
 * When a game that came from another device is surely over there, however the two clocks differ.
 * Until then this device only looks on, and records no ending.
 */
export function surelyOverAt({ record, isPulled, changedAt = 0 }: Row): number {
  if (!isPulled) return -Infinity;
  const leftAtMost = (record.limitMs ?? Infinity) - lastMoveAt(record);
  return Math.min(changedAt + leftAtMost, endsAt(record) + WORST_CLOCK_MS);
}

/** Whether a daily belongs to an earlier visit, and must not take the place of the day's board. */
export function isLeftBehind(record: GameRecord, context: GameContext): boolean {
  const { settings, clocks, dateAt } = context;
  const today = dateAt();
  const current = dailyDate(settings, today);
  const { date } = record.deal;
  if (!date || !current || date >= current || dateAt(lastPlayedAt(record)) >= today) return false;
  return !record.limitMs || clocks.wall() >= endsAt(record);
}

export const isOldUntimedDaily = ({ limitMs, deal }: GameRecord, today: string): boolean =>
  !limitMs && (deal.date ?? today) < today;

/** Whether an untimed daily has lain on show since an earlier day, and is to be put aside. */
export function hasRested(record: GameRecord, shownAt: number, context: GameContext): boolean {
  const restedMs = context.clocks.wall() - Math.max(shownAt, lastPlayedAt(record));
  return !record.limitMs && restedMs > RESTED_MS && isLeftBehind(record, context);
}

const isRunning = (record: GameRecord, now: number): boolean =>
  !!record.limitMs && now < endsAt(record);

/** The game that was played last. An invitation goes before it, unless its clock is running. */
export function gameToResume(
  games: GameRecord[],
  isInvited: boolean,
  context: GameContext,
): GameRecord | undefined {
  const [game] = games
    .filter((each) => !isLeftBehind(each, context))
    .sort((a, b) => lastPlayedAt(b) - lastPlayedAt(a));
  return game && (!isInvited || isRunning(game, context.clocks.wall())) ? game : undefined;
}

/** An older game waits for Start, so that it doesn't push a result off the screen. */
export function replaces(stored: GameRecord, shown: GameRecord | undefined, now: number): boolean {
  if (!shown || stored.id === shown.id) return !shown;
  return (
    stored.startedAt >= shown.startedAt || (shown.reason === 'cancelled' && isRunning(stored, now))
  );
}

/** Whether Start takes up a game in progress in place of an order: the same deal, or a running clock. */
export const goesBefore = (record: GameRecord, order: NewGame, now: number): boolean =>
  record.limitMs ? now < endsAt(record) : record.deal.date === order.date;

/** Whether a game is the first try of the deal on show, which was started here in ignorance of it. */
export function isRealTry(other: GameRecord, shown: GameRecord, now: number): boolean {
  if (other.deal.id !== shown.deal.id || other.startedAt >= shown.startedAt) return false;
  return other.limitMs ? now < endsAt(other) : !shown.moves.length;
}
