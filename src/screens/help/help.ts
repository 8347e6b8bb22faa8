import { css, html, nothing, type TemplateResult } from 'lit';
import { helpMessages } from '../../i18n/messages/help.ts';
import { addMessages } from '../../i18n/translator.ts';
import { loadChunk } from '../../platform/load-chunk.ts';
import type { State } from '../../session/state.ts';
import type { Instructions } from '../board/game-ui.ts';
import { renderRules } from '../shared/rules-text.ts';
import { isClockRunning, Screen, type ScreenModule } from '../shared/screen.ts';
import { uiOf } from '../game-uis.ts';

addMessages(helpMessages);

class HelpScreen extends Screen<Partial<Instructions>> {
  render(view: State): TemplateResult {
    const { t, lexicon, preferences } = view;
    const { store } = this.host;
    const { renderInstructions, lessonTexts } = this.state;
    const steadyClock = !!preferences.steadyClock;
    const lesson = html`
      <button @click=${() => store.open({ name: 'tutorial' })}>${t('takeLesson')}</button>
    `;
    return html`
      <div class="stack">
        ${this.renderHeader(t('help'))} ${lessonTexts && !isClockRunning(view) ? lesson : nothing}
        <div class="stack rules" translate="yes">
          ${renderInstructions?.(this.host)} ${renderRules(t('commonRules').split('\n'))}
        </div>
        <label class="row">
          <input
            type="checkbox"
            .checked=${!steadyClock}
            @change=${() => store.prefer({ steadyClock: !steadyClock })}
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
  return new HelpScreen(host, instructions ? await loadChunk(instructions) : {});
};

export const styles = [
  css`
    .rules {
      gap: 7px;
      font-size: 15px;
    }
    .rules h3 {
      padding-top: 10px;
      border-top: 1px solid var(--_line);
      color: var(--_strong);
      font-size: 16px;
    }
    .pictured {
      display: grid;
      grid-template-columns: clamp(108px, 26%, 150px) 1fr;
      gap: 14px;
      align-items: center;
      margin-bottom: 4px;
    }
    input[type='checkbox'] {
      width: 24px;
      accent-color: var(--_accent);
    }
  `,
];
