import { html, type TemplateResult } from 'lit';
import { addMessages } from '../../../i18n/translator.ts';
import type { State } from '../../../store/state.ts';
import { soloHelpMessages } from '../messages/help.ts';
import { renderSample, SAMPLE_STEPS } from './sample.ts';

addMessages(soloHelpMessages);

export function renderInstructions({ t }: State): TemplateResult {
  const captions = t('soloPictures').split('\n');
  const rules = t('soloRules').split('\n');
  return html`
    ${SAMPLE_STEPS.map(
      (step, index) => html`
        <div class="pictured">
          <div aria-hidden="true">${renderSample(t, step)}</div>
          <p>${captions[index]}</p>
        </div>
      `,
    )}
    ${rules.map((rule) => html`<p>${rule}</p>`)}
  `;
}
