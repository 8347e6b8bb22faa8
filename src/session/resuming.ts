// Which of the stored games in progress a widget takes up, and which it may call time on.
import type { GameRecord, NewGame } from '../records/record.ts';
import type { Row } from '../storage/table.ts';
import type { GameContext } from './context.ts';
import { dailyDate } from './lobby.ts';

/** No device's clock is taken to be further out than this. */
const WORST_CLOCK_MS = 12 * 3_600_000;

const lastMoveAt = ({ moves }: GameRecord): number => moves.at(-1)?.at ?? 0;

export const lastPlayedAt = (record: GameRecord): number => record.startedAt + lastMoveAt(record);

export const endsAt = ({ startedAt, limitMs }: GameRecord): number =>
  startedAt + (limitMs ?? Infinity);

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

/** Whether Start takes up a game in progress in place of an order: the same deal, or a running clock. */
export const goesBefore = (record: GameRecord, order: NewGame, now: number): boolean =>
  record.limitMs ? now < endsAt(record) : record.deal.date === order.date;

/** Whether a game is the first try of the deal on show, which was started here in ignorance of it. */
export function isRealTry(other: GameRecord, shown: GameRecord, now: number): boolean {
  if (other.deal.id !== shown.deal.id || other.startedAt >= shown.startedAt) return false;
  return other.limitMs ? now < endsAt(other) : !shown.moves.length;
}
