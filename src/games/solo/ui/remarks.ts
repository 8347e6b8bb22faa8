import type { Translate } from '../../../i18n/translator.ts';
import type { SoloOutcome, SoloPosition } from '../types.ts';

export const stuckLetters = ({ changes, stuck = [] }: SoloOutcome): string[] =>
  stuck.flatMap((cell) => changes.find((change) => change.cell === cell)?.letter ?? []);

/** Says what happened, if this move left the game's first stuck letters; otherwise ''. */
export function explainFirstStuck(t: Translate, move: SoloOutcome, after: SoloPosition): string {
  const letters = stuckLetters(move);
  if (!letters.length || after.stuck.length > letters.length) return '';
  return t(letters.length > 1 ? 'firstTwoStuck' : 'firstStuck', ...letters);
}

export const explainTooRare = (t: Translate, { tooRare }: SoloOutcome): string =>
  tooRare ? t('tooRare', tooRare) : '';

/** What a screen reader hears of a move, besides its words and points. */
export function narrateSwap(t: Translate, move: SoloOutcome): string {
  const letters = stuckLetters(move).join(', ');
  return `${explainTooRare(t, move)} ${letters && t('stuckLetters', letters)}`.trim();
}
