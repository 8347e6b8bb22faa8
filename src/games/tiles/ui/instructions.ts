import { html, type TemplateResult } from 'lit';
import { addMessages, type Translate } from '../../../i18n/translator.ts';
import type { BoardHost } from '../../../screens/shared/controller.ts';
import { renderGrid } from '../../../screens/board/grid.ts';
import { renderPictured, renderRules } from '../../../screens/shared/rules-text.ts';
import { tilesHelpMessages } from '../messages/help.ts';
import { renderSample, squareLook } from './board.ts';
import { premiumText } from './labels.ts';

export { lessonTexts } from './lesson.ts';

addMessages(tilesHelpMessages);

/** A square of each kind: D1, F2, B2 and A1. */
const PREMIUM_SQUARES = [3, 20, 16, 0];

function renderPremiums(t: Translate): TemplateResult {
  const cells = PREMIUM_SQUARES.map((cell) => squareLook(cell, t));
  const names = PREMIUM_SQUARES.map(
    (cell) =>
      html`<b translate="no">${premiumText(t, 'premiumMarks', cell)}:</b>
        ${premiumText(t, 'premiums', cell)}<br />`,
  );
  return renderPictured(renderGrid({ kind: 'squares', cells, columns: 2, label: '' }), names);
}

export function renderInstructions({ view: { t, mode }, store }: BoardHost): TemplateResult {
  const [caption, ...rules] = t('tilesRules').split('\n');
  if (mode?.racks) rules.unshift(...t('racksRules').split('\n'));
  else rules.push(...t('fullGameRules').split('\n'));
  return html`
    ${renderPictured(renderSample(t), caption)} ${renderPremiums(t)}
    <button @click=${() => store.open({ name: 'reference' })}>${t('twoLetterWords')}</button>
    ${renderRules(rules)}
  `;
}
