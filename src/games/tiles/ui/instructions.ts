import { html, type TemplateResult } from 'lit';
import { addMessages } from '../../../i18n/translator.ts';
import type { State } from '../../../store/state.ts';
import { tilesHelpMessages } from '../messages/help.ts';
import { renderSample } from './board.ts';

addMessages(tilesHelpMessages);

export function renderInstructions({ t }: State): TemplateResult {
  const [caption, ...rules] = t('tilesRules').split('\n');
  return html`
    <div class="pictured">
      <div aria-hidden="true">${renderSample(t)}</div>
      <p>${caption}</p>
    </div>
    ${rules.map((rule) => html`<p>${rule}</p>`)}
  `;
}
