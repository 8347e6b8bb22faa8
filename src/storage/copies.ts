// How two copies of one game become one. The result is the same in either order, so devices that
// hold the same copies agree.
import { digest } from '../common/digest.ts';
import type { GameRecord, Turn } from '../records/record.ts';
import { isPlayed } from './tags.ts';

const MOVE_FIELDS = ['at', 'move', 'from', 'to', 'placement', 'cell', 'letter', 'exchange', 'pass'];
const MAX_UNDONE = 100;

/** What was played, as text that doesn't depend on the order in which a host returns keys. */
const textOf = (moves: Turn[]): string => JSON.stringify(moves, MOVE_FIELDS).slice(0, -1);

const digestOf = (turn: Turn): string => digest(textOf([turn])).slice(0, 8);

const playOf = ({ moves, reason, elapsedMs }: GameRecord): string =>
  `${textOf(moves)}${reason} ${elapsedMs}`;

export const hasSameMoves = (a: GameRecord, b: GameRecord): boolean =>
  textOf(a.moves) === textOf(b.moves);

export const isSamePlay = (a: GameRecord, b: GameRecord): boolean => playOf(a) === playOf(b);

/** The game without its last move, of which it keeps a digest. */
export function takeBack(record: GameRecord): GameRecord {
  const last = record.moves.at(-1) as Turn;
  const undone = [...(record.undone ?? []), digestOf(last)].slice(-MAX_UNDONE);
  const score = record.score - last.points;
  return { ...record, moves: record.moves.slice(0, -1), score, undone };
}

/** How many of `b`'s moves `a` has too, or has taken back, before they part. */
function sharedMoves(a: GameRecord, b: GameRecord): number {
  const parting = b.moves.findIndex(
    (turn, index) =>
      textOf([turn]) !== textOf(a.moves.slice(index, index + 1)) &&
      !a.undone?.includes(digestOf(turn)),
  );
  return parting < 0 ? b.moves.length : parting;
}

/** Whether nothing of `b` is lost if `a` takes its place. */
export const continues = (a: GameRecord, b: GameRecord): boolean =>
  sharedMoves(a, b) === b.moves.length;

/** Above zero if `a` is to stand. With the same moves, the copy that ended first does. */
const compare = (a: GameRecord, b: GameRecord): number =>
  +continues(a, b) - +continues(b, a) ||
  (continues(a, b) && (a.undone?.length ?? 0) - (b.undone?.length ?? 0)) ||
  a.moves.length - b.moves.length ||
  +!!a.reason - +!!b.reason ||
  (b.elapsedMs ?? 0) - (a.elapsedMs ?? 0) ||
  (playOf(a) > playOf(b) ? 1 : -1);

/** A copy that went another way, as a finished practice game. Its id follows from where it parted. */
function asPractice(copy: GameRecord, partedAt: number): GameRecord {
  const id = digest(copy.id + textOf(copy.moves.slice(0, partedAt + 1))).slice(0, 24);
  const end = !isPlayed(copy) && { reason: 'finished' as const, elapsedMs: copy.moves.at(-1)?.at };
  return { ...copy, ...end, id, rated: false };
}

/** The game that stands and, where the copies part, the other as practice. Of equals, `b` stands. */
export function combine(a: GameRecord, b: GameRecord): { game: GameRecord; practice?: GameRecord } {
  const rated = a.rated && b.rated;
  if (isSamePlay(a, b)) return { game: { ...(a.revision > b.revision ? a : b), rated } };
  const [ahead, behind] = compare(a, b) > 0 ? [a, b] : [b, a];
  // Other tabs and the sync host take only a higher revision.
  const game = { ...ahead, rated, revision: Math.max(ahead.revision, behind.revision + 1) };
  if (continues(ahead, behind)) return { game };
  return { game, practice: asPractice(behind, sharedMoves(ahead, behind)) };
}
