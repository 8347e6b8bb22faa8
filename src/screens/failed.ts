import { html, type TemplateResult } from 'lit';
import { assets } from '../platform/assets.ts';
import type { State } from '../store/state.ts';
import { Screen } from '../ui/screen.ts';

/** Stands in for a screen that didn't load. The game under it goes on. */
export class FailedScreen extends Screen<{ message: string; retry(): unknown }> {
  render({ t, game }: State): TemplateResult {
    return html`
      <div class="stack">
        ${this.renderHeader(t(game))}
        <p class="bad" role="alert">${this.state.message}</p>
        <button class="primary" @click=${() => this.#retry()}>${t('retry')}</button>
      </div>
    `;
  }

  #retry(): void {
    if (assets.outdated) this.host.store.retry();
    else this.state.retry();
  }
}
