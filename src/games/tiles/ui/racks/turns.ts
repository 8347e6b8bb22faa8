// How the turns of racks went: as marks, as shared squares, and in words.
import { html, type TemplateResult } from 'lit';
import { addMessages, type Translate } from '../../../../i18n/translator.ts';
import type { GameRecord, Turn } from '../../../../records/record.ts';
import { classes, range } from '../../../../screens/shared/rendering.ts';
import type { CellLetter } from '../../../move.ts';
import { racksMessages } from '../../messages/racks.ts';
import { squareName } from '../labels.ts';

addMessages(racksMessages);

export type RackTurn = Omit<Turn, 'at'>;
type Grade = 'beat' | 'matched' | 'near' | 'far';

const SQUARES: Record<Grade, string> = { beat: '🟪', matched: '🟩', near: '🟨', far: '⬜' };
const UNPLAYED = '⬛';

export const topPoints = ({ top }: RackTurn): number => top?.points ?? 0;

export const ownTiles = ({ move }: RackTurn): CellLetter[] =>
  'placement' in move ? move.placement : [];

/** Whether the player laid just the tiles that the top did. */
export const isTheTop = (turn: RackTurn): boolean =>
  ownTiles(turn).length === turn.changes.length &&
  ownTiles(turn).every((own) =>
    turn.changes.some(({ cell, letter }) => cell === own.cell && letter === own.letter),
  );

/** The board as the player's own play left it, from the one that has the top. */
export function boardWithOwn(board: string, turn: RackTurn): string {
  const cells = [...board];
  for (const { cell } of turn.changes) cells[cell] = '.';
  for (const { cell, letter } of ownTiles(turn)) cells[cell] = letter;
  return cells.join('');
}

export function gradeOf(turn: RackTurn): Grade {
  const [own, top] = [turn.points, topPoints(turn)];
  if (!own || own * 2 < top) return 'far';
  if (own === top) return 'matched';
  return own > top ? 'beat' : 'near';
}

export function verdictText(t: Translate, turn: RackTurn): string {
  const grade = gradeOf(turn);
  if (grade === 'beat') return t('beatTop');
  if (grade === 'matched') return t('matchedTop');
  return turn.words.length ? t('belowTop', topPoints(turn) - turn.points) : t('topWas');
}

/** What a screen reader hears of the top. */
export function topText(t: Translate, turn: RackTurn): string {
  const [word] = turn.top?.words ?? [];
  return word ? t('topIs', word.text, squareName(word.cells[0]), t('points', topPoints(turn))) : '';
}

/** Which turn this is, and what the board has to build on. */
export function turnText(t: Translate, { racks = 0, moves }: GameRecord): string {
  const word = moves.at(-1)?.top?.words[0];
  const board = word ? t('lastTop', word.text) : !moves.length && t('offTheStar');
  return `${t('rackOf', moves.length + 1, racks)} ${board || ''}`;
}

export const shareSquares = ({ racks = 0, moves }: GameRecord): string =>
  range(racks)
    .map((index) => (moves[index] ? SQUARES[gradeOf(moves[index])] : UNPLAYED))
    .join('');

/** A square that is filled as far as the turn came towards its top. */
export function renderMark(turn: RackTurn | undefined, isCurrent = false): TemplateResult {
  const grade = turn && gradeOf(turn);
  const filled = turn ? Math.min(100, (100 * turn.points) / (topPoints(turn) || 1)) : 0;
  return html`<i
    class=${classes(`mark ${grade ?? 'unplayed'}`, { current: isCurrent, passed: turn && !turn.words.length })}
    .style=${`--_filled:${filled}%`}
  ></i>`;
}

export function renderMarks(t: Translate, record: GameRecord, current: number): TemplateResult {
  const { racks = 0, moves } = record;
  const played = moves.map((turn, index) => t('turnMark', index + 1, turn.points, topPoints(turn)));
  const label = `${t('rackOf', current + 1, racks)} ${played.join('; ')}`.trim();
  const marks = range(racks).map((index) => renderMark(moves[index], index === current));
  return html`<div class="turn-marks" role="img" aria-label=${label}>${marks}</div>`;
}
