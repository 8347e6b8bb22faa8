// The rules by which a copy of a game joins a history, from a file, a host or this page's memory.
// They give the same result in any order, so devices that hold the same copies agree.

import { digest } from '../common/digest.ts';
import type { GameRecord } from '../records/record.ts';
import { continues, movesOf, settleRating, store } from './save.ts';
import type { Table } from './table.ts';
import { isPlayed } from './tags.ts';

const playOf = (record: GameRecord): string =>
  `${movesOf(record)}${record.reason} ${record.elapsedMs}`;

export const isSameCopy = (a: GameRecord, b: GameRecord): boolean =>
  a.revision === b.revision && playOf(a) === playOf(b);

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

/**
 * Brings in a copy from elsewhere. True if that added a finished game, or took one further.
 * A game that beats a copy gets a higher revision, to replace it; but nothing replaces a file's.
 */
export async function mergeGame(
  table: Table,
  copy: GameRecord,
  isFromFile = false,
): Promise<boolean> {
  const [kept, rated] = await Promise.all([table.get(copy.id), settleRating(table, copy)]);
  const settled = { ...copy, rated };
  const [game, other] = kept ? combine(kept.record, settled) : [settled];
  const isNew = !kept || playOf(game) !== playOf(kept.record);
  const isRevised = !isFromFile && game.revision !== kept?.record.revision;
  if (isNew || isRevised || game.rated !== kept.record.rated) await store(table, game, kept);
  if (other && (await mergeGame(table, other))) return true;
  return isPlayed(game) && isNew;
}

/** Answers with the number of finished games that were new. */
export async function mergeGames(
  table: Table,
  copies: GameRecord[],
  isFromFile: boolean,
): Promise<number> {
  let added = 0;
  for (const copy of copies) if (await mergeGame(table, copy, isFromFile)) added++;
  return added;
}
