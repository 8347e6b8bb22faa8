import type { Outcome, Refusal, Word } from '../games/move.ts';
import type { GameRecord } from '../records/record.ts';
import type { Mode } from '../games/mode.ts';
import type { Standing } from '../storage/standing.ts';
import { keyOfCode, type Translate } from './translator.ts';

/** The parts that are there, as one line. */
export const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

const twoDigits = (value: number): string => `${value}`.padStart(2, '0');

export function clockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${twoDigits(minutes % 60)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export const durationText = (ms: number): string => clockText(Math.floor(ms / 1000));

export const decimalText = (t: Translate, value: number): string =>
  value.toFixed(1).replace('.', t('decimal'));

export const monthName = (t: Translate, date: string): string =>
  t('months').split(',')[+date.slice(5, 7) - 1];

export const dateText = (t: Translate, date: string): string =>
  t('date', +date.slice(8), monthName(t, date), date.slice(0, 4));

const limitText = (t: Translate, limitMs: number): string =>
  limitMs % 60_000 ? durationText(limitMs) : t('minutes', limitMs / 60_000);

export const modeText = (t: Translate, { limitMs, target, racks }: Mode): string =>
  [racks && t('racks', racks), target && t('points', target), limitMs && limitText(t, limitMs)]
    .filter(Boolean)
    .join(', ') || t('untimed');

/** A game's result: its points, or the time of a race that was won. */
export const resultText = (
  t: Translate,
  { score, reason, elapsedMs = 0 }: Pick<GameRecord, 'score' | 'reason' | 'elapsedMs'>,
): string => t('points', score) + (reason === 'target' ? ` · ${durationText(elapsedMs)}` : '');

export const bestText = (best: number, { target }: Mode): string =>
  target ? durationText(best) : `${best}`;

export const ratingText = (t: Translate, { rating, provisional }: Standing): string =>
  rating === null ? '' : decimalText(t, rating) + (provisional ? ` (${t('provisional')})` : '');

export const wordsText = (words: Word[], separator = ' · '): string =>
  words.map(({ text }) => text).join(separator);

/** A move by what it scored: `BORÐ +4`. */
export const scoreText = (t: Translate, { words, points }: Outcome): string =>
  `${wordsText(words) || t('noWord')} +${points}`;

export const refusalText = (t: Translate, { code, unknown = [] }: Refusal): string =>
  t(keyOfCode(code), wordsText(unknown, ', ')) || t('notAMove');
