// The rules by which a game joins a history, whether it was played here, imported or synced.
// They give the same result in any order, so devices that hold the same copies agree.

import { digest } from '../games/random.ts';
import { GAMES } from '../games/registry/definitions.ts';
import type { GameRecord } from '../records/record.ts';
import { isUnsent, rowOf, SYNC_KEY, type Row, type Table } from './table.ts';
import { inSlot, isPlayed, ofDeal } from './tags.ts';

const MOVE_FIELDS = ['at', 'move', 'from', 'to', 'placement', 'cell', 'letter', 'exchange'];

/** What was played, as text that doesn't depend on the order in which a host returns keys. */
const movesOf = ({ moves }: GameRecord): string => JSON.stringify(moves, MOVE_FIELDS).slice(0, -1);

const playOf = (record: GameRecord): string =>
  `${movesOf(record)}${record.reason} ${record.elapsedMs}`;

export const isSameCopy = (a: GameRecord, b: GameRecord): boolean =>
  a.revision === b.revision && playOf(a) === playOf(b);

const continues = (a: GameRecord, b: GameRecord): boolean => movesOf(a).startsWith(movesOf(b));

/** Above zero if `a` is further along. An undo makes a later copy of a game in progress shorter. */
const compareCopies = (a: GameRecord, b: GameRecord): number =>
  +isPlayed(a) - +isPlayed(b) ||
  (isPlayed(a) ? 0 : a.revision - b.revision) ||
  a.moves.length - b.moves.length ||
  (playOf(a) > playOf(b) ? 1 : -1);

/** The one game that two copies become, and then any finished game that would be lost by that. */
function combine(a: GameRecord, b: GameRecord): GameRecord[] {
  const rated = a.rated && b.rated;
  if (playOf(a) === playOf(b)) return [{ ...a, rated, revision: Math.max(a.revision, b.revision) }];

  const [ahead, behind] = compareCopies(a, b) > 0 ? [a, b] : [b, a];
  // Other tabs and the sync host take only a higher revision.
  const game = { ...ahead, rated, revision: Math.max(ahead.revision, behind.revision + 1) };
  if (
    ahead.reason === 'time' &&
    behind.moves.length > ahead.moves.length &&
    continues(behind, ahead)
  ) {
    // A device called time on a copy that lacked the last moves.
    return [{ ...game, moves: behind.moves, score: behind.score, revision: game.revision + 1 }];
  }
  if (!isPlayed(behind) || continues(ahead, behind)) return [game];
  return [game, { ...behind, id: digest(behind.id + playOf(behind)).slice(0, 24), rated: false }];
}

/** False for a game that is practice because its deal had been seen, whatever its clock said. */
const mayBeFirstTry = (record: GameRecord): boolean =>
  record.rated || !record.deal.seed || !GAMES[record.game].canBeRated(record);

const isEarlier = (a: GameRecord, b: GameRecord): boolean =>
  a.startedAt === b.startedAt ? a.id < b.id : a.startedAt < b.startedAt;

async function store(table: Table, record: GameRecord, kept?: Row, stamp?: string): Promise<Row> {
  const row = { ...rowOf(record, !!(await table.getValue(SYNC_KEY))), stamp };
  table.put(row, kept);
  return row;
}

/** Of the first tries of a deal only the earliest stays rated. Says whether this one does. */
async function settleRating(table: Table, record: GameRecord): Promise<boolean> {
  let { rated } = record;
  for (const row of await table.find(ofDeal(record.deal.id))) {
    const other = row.record;
    if (other.id === record.id) continue;
    if (isEarlier(other, record)) rated &&= !mayBeFirstTry(other);
    else if (other.rated && mayBeFirstTry(record)) {
      // Every device works this out for itself, so it is no new revision.
      table.put({ ...row, ...rowOf({ ...other, rated: false }, isUnsent(row)) }, row);
    }
  }
  return rated;
}

/** Brings in a copy from elsewhere. True if that added a finished game, or took one further. */
export async function mergeGame(table: Table, copy: GameRecord): Promise<boolean> {
  const [kept, rated] = await Promise.all([table.get(copy.id), settleRating(table, copy)]);
  const settled = { ...copy, rated };
  const [game, other] = kept ? combine(kept.record, settled) : [settled];
  if (!kept || !isSameCopy(game, kept.record) || game.rated !== kept.record.rated) {
    await store(table, game, kept);
  }
  if (other && (await mergeGame(table, other))) return true;
  return isPlayed(game) && (!kept || playOf(game) !== playOf(kept.record));
}

/** Answers with the number of finished games that were new. */
export async function mergeGames(table: Table, copies: GameRecord[]): Promise<number> {
  let added = 0;
  for (const copy of copies) if (await mergeGame(table, copy)) added++;
  return added;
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
