import type { TemplateResult } from 'lit';
import type { Translate } from '../../../i18n/translator.ts';
import { renderGrid } from '../../../screens/board/grid.ts';
import { swapGrid } from './board.ts';

const COLUMNS = 4;
const SWAPPED = [2, 9];
const ACROSS = { text: '', cells: [0, 1, 2, 3] };
const DOWN = { text: '', cells: [2, 6, 10] };

export const SAMPLE_STEPS = ['swap', 'word', 'crossing', 'stuck'] as const;

/** A small board that shows one step of the rules. */
export function renderSample(t: Translate, step: (typeof SAMPLE_STEPS)[number]): TemplateResult {
  const letters = [...t('sample')];
  const [one, other] = SWAPPED;
  if (step === 'swap') [letters[one], letters[other]] = [letters[other], letters[one]];
  const words = { swap: [], word: [ACROSS], crossing: [ACROSS, DOWN], stuck: [ACROSS] }[step];
  const stuck = step === 'stuck' ? [other] : [];
  const grid = swapGrid({ board: letters.join(''), words, stuck }, { columns: COLUMNS });
  if (step === 'swap') for (const cell of SWAPPED) grid.cells[cell].kind += ' picked';
  return renderGrid({ ...grid, label: t('board') });
}
