// The two ways in which a game reaches a table: as its next revision, or as a copy from elsewhere.
import { GAMES } from '../games/registry.ts';
import type { GameRecord } from '../records/record.ts';
import { combine, continues, hasSameMoves, isSamePlay } from './copies.ts';
import { ERASED_KEY, isUnsent, putChanged, tagged, type Row, type Table } from './table.ts';
import { inSlot, isPlayed, ofDeal } from './tags.ts';

export type NewRow = Omit<Row, 'tags'>;

/** False for a game that is practice because its deal had been seen, whatever its clock said. */
const mayBeFirstTry = (record: GameRecord): boolean =>
  record.rated || !record.deal.seed || !GAMES[record.game].canBeRated(record);

const isEarlier = (a: GameRecord, b: GameRecord): boolean =>
  a.startedAt === b.startedAt ? a.rated && a.id < b.id : a.startedAt < b.startedAt;

/** Of the first tries of a deal only the earliest stays rated. Says whether this one does. */
async function settleRating(table: Table, record: GameRecord): Promise<boolean> {
  let { rated } = record;
  for (const row of await table.find(ofDeal(record.deal.id))) {
    const other = row.record;
    if (other.id === record.id) continue;
    if (isEarlier(other, record)) rated &&= !mayBeFirstTry(other);
    else if (other.rated && isEarlier(record, other) && mayBeFirstTry(record)) {
      // Every device works this out for itself, so it is no new revision.
      table.put(tagged({ ...row, record: { ...other, rated: false } }, isUnsent(row)), row);
    }
  }
  return rated;
}

export interface SaveOptions {
  /** The game begins with this save. */
  isNew?: boolean;
  /** Which games in progress a new game in their slot gives way to. */
  goesFirst?(inProgress: GameRecord): boolean;
  /** Only a new move brings back a game that an erasure of the account took. */
  hasNewMove?: boolean;
}

/**
 * Saves the next revision of a game, unless another tab was first. Answers with the row that stands,
 * which has the stamp if it is this one; or with none, if the game is erased.
 */
export async function saveRevision(
  table: Table,
  row: NewRow,
  { goesFirst, hasNewMove }: SaveOptions,
): Promise<Row | undefined> {
  const { record } = row;
  const kept = await table.get(record.id);
  let { rated } = record;
  if (kept) {
    const stored = kept.record;
    // This page may have played from memory, and so have counted revisions of its own.
    const isStale = stored.revision >= record.revision || !continues(record, stored);
    if (isStale) return kept;
    rated &&= stored.rated;
  } else if (!hasNewMove && (await table.getValue<string[]>(ERASED_KEY))?.includes(record.id)) {
    return undefined;
  } else if (record.revision === 1) {
    const others = await table.find(inSlot(record, record.slot, record.challenge));
    const theirs = others.find((other) => goesFirst?.(other.record));
    if (theirs) return theirs;
    rated &&= !(await table.find(ofDeal(record.deal.id), 1)).length;
  } else {
    rated = await settleRating(table, record);
  }
  const origin = kept && hasSameMoves(record, kept.record) ? kept : row;
  return putChanged(table, { ...origin, stamp: row.stamp, record: { ...record, rated } }, kept);
}

export interface Merged {
  /** A finished game was added, or taken further. */
  isNew: boolean;
  /** The copies had gone different ways, and one is now practice. */
  hasParted: boolean;
}

/**
 * Brings in a copy from a file, a host or this page's memory. A game that beats a copy gets a
 * higher revision, so as to replace it where it came from; but nothing replaces a file's.
 */
export async function mergeCopy(table: Table, row: NewRow, isFromFile = false): Promise<Merged> {
  const [kept, rated] = await Promise.all([
    table.get(row.record.id),
    settleRating(table, row.record),
  ]);
  const copy = { ...row.record, rated };
  const { game, practice } = kept ? combine(kept.record, copy) : { game: copy };
  const isChanged = !kept || !isSamePlay(game, kept.record);
  // Two devices that each took back a move have one play at one revision, and differ only in `undone`.
  const isRevised =
    !isFromFile &&
    (game.revision !== kept?.record.revision || `${game.undone}` !== `${kept.record.undone}`);
  const keepsOwnMoves = kept && hasSameMoves(game, kept.record);
  if (isChanged || isRevised || game.rated !== kept.record.rated) {
    await putChanged(table, { ...(keepsOwnMoves ? kept : row), record: game }, kept);
  }
  const other =
    practice && (await mergeCopy(table, { ...(keepsOwnMoves ? row : kept), record: practice }));
  return { isNew: (isChanged && isPlayed(game)) || !!other?.isNew, hasParted: !!other?.isNew };
}
