import { html, type TemplateResult } from 'lit';
import { addMessages } from '../../../i18n/translator.ts';
import type { BoardHost } from '../../../screens/shared/controller.ts';
import { renderPictured, renderRules } from '../../../screens/shared/rules-text.ts';
import { soloHelpMessages } from '../messages/help.ts';
import { renderSample, SAMPLE_STEPS } from './sample.ts';

export { lessonTexts } from './lesson.ts';

addMessages(soloHelpMessages);

export function renderInstructions({ view: { t, lexicon } }: BoardHost): TemplateResult {
  const captions = t('soloPictures').split('\n');
  const rules = t('soloRules').split('\n');
  const { rare, coarse } = lexicon?.uncounted ?? {};
  const ownRules = [rare && t('shortWordsRule'), coarse && t('obsceneWordsRule')];
  // What this dictionary leaves out follows the first heading and rule.
  if (rare || coarse) rules.splice(2, 0, ownRules.filter(Boolean).join(' '));
  return html`
    ${SAMPLE_STEPS.map((step, index) => renderPictured(renderSample(t, step), captions[index]))}
    ${renderRules(rules)}
  `;
}
