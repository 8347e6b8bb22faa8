import { html, type TemplateResult } from 'lit';
import { assets } from '../platform/assets.ts';
import type { State } from '../session/state.ts';
import { Screen } from './shared/screen.ts';

/** A wait that is shorter than this is not shown. */
export const PATIENCE_MS = 250;

/** Stands in for a screen that is on its way, or that didn't load. The game under it goes on. */
export class PendingScreen extends Screen<{ failure?: string; isSlow?: boolean; load(): unknown }> {
  #timer = setTimeout(() => this.setState({ isSlow: true }), PATIENCE_MS);

  /** Until then the screen under it stays, so that a quick load neither flickers nor costs a layout. */
  get isShown(): boolean {
    return !!(this.state.isSlow ?? this.state.failure);
  }

  override close(): void {
    super.close();
    clearTimeout(this.#timer);
  }

  render({ t, screens }: State): TemplateResult {
    const { failure } = this.state;
    return html`
      <div class="cover" tabindex="-1" data-focus>
        ${
          failure
            ? html`<p class="bad" role="alert">${failure}</p>
                <button class="primary" @click=${() => this.#retry()}>${t('retry')}</button>`
            : html`<progress aria-label=${t('loadingPart')}></progress>`
        }
        <button class="link" ?hidden=${!screens.length} @click=${() => this.host.store.back()}>
          ${t('close')}
        </button>
      </div>
    `;
  }

  #retry(): void {
    if (assets.outdated) return this.host.store.retry();
    this.setState({ failure: undefined });
    this.state.load();
  }
}
