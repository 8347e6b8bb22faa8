import { GAMES } from '../games/registry.ts';
import type { GameRecord } from '../records/record.ts';
import { isUnsent, rowOf, SYNC_KEY, type Row, type Table } from './table.ts';
import { inSlot, isPlayed, ofDeal } from './tags.ts';

const MOVE_FIELDS = ['at', 'move', 'from', 'to', 'placement', 'cell', 'letter', 'exchange'];

/** What was played, as text that doesn't depend on the order in which a host returns keys. */
export const movesOf = ({ moves }: GameRecord): string =>
  JSON.stringify(moves, MOVE_FIELDS).slice(0, -1);

export const continues = (a: GameRecord, b: GameRecord): boolean =>
  movesOf(a).startsWith(movesOf(b));

/** False for a game that is practice because its deal had been seen, whatever its clock said. */
const mayBeFirstTry = (record: GameRecord): boolean =>
  record.rated || !record.deal.seed || !GAMES[record.game].canBeRated(record);

const isEarlier = (a: GameRecord, b: GameRecord): boolean =>
  a.startedAt === b.startedAt ? a.rated && a.id < b.id : a.startedAt < b.startedAt;

export async function store(
  table: Table,
  record: GameRecord,
  kept?: Row,
  stamp?: string,
): Promise<Row> {
  const row = { ...rowOf(record, !!(await table.getValue(SYNC_KEY))), stamp };
  table.put(row, kept);
  return row;
}

/** Of the first tries of a deal only the earliest stays rated. Says whether this one does. */
export async function settleRating(table: Table, record: GameRecord): Promise<boolean> {
  let { rated } = record;
  for (const row of await table.find(ofDeal(record.deal.id))) {
    const other = row.record;
    if (other.id === record.id) continue;
    if (isEarlier(other, record)) rated &&= !mayBeFirstTry(other);
    else if (other.rated && isEarlier(record, other) && mayBeFirstTry(record)) {
      // Every device works this out for itself, so it is no new revision.
      table.put({ ...row, ...rowOf({ ...other, rated: false }, isUnsent(row)) }, row);
    }
  }
  return rated;
}

/**
 * Saves the next revision of a game, unless another tab was first, or has a game on in the slot
 * that this one would start in. Answers with the row that stands, which has `stamp` if it is this.
 */
export async function saveGame(table: Table, record: GameRecord, stamp: string): Promise<Row> {
  const kept = await table.get(record.id);
  let { rated } = record;
  if (kept) {
    const stored = kept.record;
    // Another tab may have finished the game while this one played on from memory.
    const wouldLose = isPlayed(stored) && !(isPlayed(record) && continues(record, stored));
    if (wouldLose || stored.revision >= record.revision) return kept;
    rated &&= stored.rated;
  } else if (record.revision === 1) {
    const [theirs] = await table.find(inSlot(record, record.slot, record.challenge), 1);
    if (theirs) return theirs;
    rated &&= !(await table.find(ofDeal(record.deal.id), 1)).length;
  } else {
    rated = await settleRating(table, record);
  }
  return store(table, { ...record, rated }, kept, stamp);
}
