// What the host's answers do to the games of a table.
import type { GameRecord } from '../../records/record.ts';
import { hasSameMoves, isSamePlay } from '../copies.ts';
import { mergeCopy } from '../save.ts';
import { isUnsent, tagged, type Row, type Table } from '../table.ts';

/** Two clocks that are closer than this both count as right. */
const SLACK_MS = 2000;

export function markUnsent(table: Table, row: Row, unsent: boolean): void {
  if (isUnsent(row) !== unsent) table.put(tagged(row, unsent), row);
}

const isSameCopy = (a: GameRecord, b: GameRecord): boolean =>
  a.revision === b.revision && isSamePlay(a, b);

/** Takes a game out of the outbox, unless it has changed from the copy that the host has. */
export async function markSent(table: Table, hostsCopy: GameRecord): Promise<void> {
  const row = await table.get(hostsCopy.id);
  if (row && isSameCopy(row.record, hostsCopy)) markUnsent(table, row, false);
}

/** Whether a device with a fast clock has called time on a game that is being played on this one. */
function isCalledEarly(copy: GameRecord, own: Row | undefined, now: number): boolean {
  const { limitMs, elapsedMs, startedAt } = copy;
  if (!own || own.isPulled || own.record.reason || elapsedMs !== limitMs) return false;
  return hasSameMoves(copy, own.record) && now + SLACK_MS < startedAt + (limitMs ?? 0);
}

/** Merges a copy of the host's. True if it had parted from this device's. */
export async function takeCopy(table: Table, pulled: GameRecord, now: number): Promise<boolean> {
  const { reason: _reason, elapsedMs: _elapsedMs, ...inProgress } = pulled;
  const record = isCalledEarly(pulled, await table.get(pulled.id), now) ? inProgress : pulled;
  const { hasParted } = await mergeCopy(table, { record, changedAt: now, isPulled: true });
  // A copy that beats the host's must be sent, even if it was sent before.
  const row = (await table.get(record.id)) as Row;
  markUnsent(table, row, !isSameCopy(row.record, record));
  return hasParted;
}

/** Whether an erasure that followed the last pull covers a game. Moves made since it are kept. */
export function isErased(row: Row, pulledAt: number, erasedAt: number): boolean {
  const changedAt = row.changedAt ?? row.record.startedAt;
  return !isUnsent(row) || changedAt <= pulledAt || changedAt < erasedAt;
}
