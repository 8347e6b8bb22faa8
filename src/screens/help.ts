import { css, html, type TemplateResult } from 'lit';
import { helpMessages } from '../i18n/messages/help.ts';
import { addMessages } from '../i18n/translator.ts';
import { loadPart } from '../platform/parts.ts';
import type { State } from '../store/state.ts';
import { Screen, type ScreenModule } from '../ui/screen.ts';
import { uiOf } from './game-uis.ts';

addMessages(helpMessages);

class HelpScreen extends Screen<{ renderInstructions?(view: State): TemplateResult }> {
  render(view: State): TemplateResult {
    const { t, lexicon, preferences } = view;
    const steadyClock = !!preferences.steadyClock;
    const rules = t('commonRules').split('\n');
    return html`
      <div class="stack">
        ${this.renderHeader(t('help'))} ${this.state.renderInstructions?.(view)}
        ${rules.map((rule) => html`<p>${rule}</p>`)}
        <label class="row">
          <input
            type="checkbox"
            .checked=${!steadyClock}
            @change=${() => this.host.store.prefer({ steadyClock: !steadyClock })}
          />
          <span class="grow">${t('blink')}</span>
        </label>
        <p class="muted">${lexicon && t('dictionary', lexicon.credit || lexicon.name)}</p>
      </div>
    `;
  }
}

export const open: ScreenModule['open'] = async (host) => {
  const { instructions } = uiOf(host.view.game);
  const { renderInstructions } = (instructions && (await loadPart(instructions))) ?? {};
  return new HelpScreen(host, { renderInstructions });
};

export const styles = [
  css`
    .pictured {
      display: grid;
      grid-template-columns: clamp(108px, 26%, 150px) 1fr;
      gap: 14px;
      align-items: center;
      font-size: 15px;
    }
    input[type='checkbox'] {
      width: 24px;
      accent-color: var(--_accent);
    }
  `,
];
