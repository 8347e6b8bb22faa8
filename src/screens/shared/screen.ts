import { html, type CSSResult, type TemplateResult } from 'lit';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from './controller.ts';
import type { OpenScreen } from '../../session/facts.ts';

export const isClockRunning = ({ phase, mode }: State): boolean =>
  phase === 'playing' && !!(mode?.limitMs ?? mode?.target);

/** One screen of `<solo-board>`. It keeps its state while other screens lie over it. */
export abstract class Screen<Own extends object = object> extends Controller<Own> {
  #lifetime = new AbortController();

  /** Aborted when the screen closes, so that its work can stop. */
  protected get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  /** Hears each new state of the store before it is rendered. This is the place for side effects. */
  viewChanged?(view: State, before: State): void;

  abstract render(view: State): TemplateResult;

  close(): void {
    this.#lifetime.abort();
  }

  /** The title of a screen that lies over another, and the way back. */
  protected renderHeader(title: string, back = (): void => this.host.store.back()): TemplateResult {
    return html`
      <div class="row header">
        <h2 class="grow" tabindex="-1" data-focus>${title}</h2>
        <button class="link" @click=${back}>${this.host.view.t('back')}</button>
      </div>
    `;
  }
}

/** What the module of a screen that is loaded on demand exports. */
export interface ScreenModule {
  styles?: CSSResult[];
  /** May load more, such as another game's boards. */
  open(host: Host, request: OpenScreen): Screen | Promise<Screen>;
}
