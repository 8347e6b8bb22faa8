import { html, nothing, type TemplateResult } from 'lit';
import { GAME_UIS } from '../games/uis.ts';
import type { ScreenStack } from '../screens/screen-stack.ts';
import type { State } from '../session/state.ts';
import type { Store } from '../session/store.ts';
import type { Host } from '../screens/shared/controller.ts';
import { baseStyles } from './base-styles.ts';
import { GameChild } from './game-child.ts';
import { startScreens } from '../screens/load.ts';
import { stageStyles } from './stage-styles.ts';

/**
 * The board of the `<solo-game>` that it is in, and the screens before and after a game.
 *
 * @tagname solo-board
 * @csspart cell - Each cell of the board in play, in cell order.
 * @csspart ribbon - A scored word in Sóló.
 * @csspart arrow - The arrow where a word's reading starts.
 * @csspart tile - Each tile on the rack.
 * @csspart start - The button that starts a game.
 * @csspart share - The button that shares a result.
 */
export class SoloBoard extends GameChild implements Host {
  static override styles = [baseStyles, stageStyles];

  /** @internal */
  pressedAt = -Infinity;
  /** There once the start screen has arrived. */
  #screens?: ScreenStack;

  constructor() {
    super();
    const note = ({ isTrusted, timeStamp }: Event): void => {
      if (isTrusted) this.pressedAt = timeStamp;
    };
    this.addEventListener('click', note, { capture: true });
  }

  /** @internal */
  get frame(): HTMLElement {
    return this.widget.findFrame();
  }

  /** @internal */
  get store(): Store {
    return this.widget.store;
  }

  /** @internal */
  announce(text: string): void {
    this.widget.announce(text);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A framework that moves the element puts it back before this runs, and its screens stay.
    queueMicrotask(() => {
      if (!this.isConnected) this.#closeScreens();
    });
  }

  /**
   * The screens watch the window that they were made in, so another document needs new ones.
   * @internal
   */
  adoptedCallback(): void {
    this.#closeScreens();
  }

  protected override viewChanged(view: State, before: State): void {
    // The start screen needs no dictionary, so it shows while that is on its way.
    const isWaiting =
      view.phase === 'loading' && (!view.hasStartScreen || this.store.settings?.showsSolution);
    if (isWaiting || view.phase === 'error') return this.#closeScreens();
    this.#screens ??= new (startScreens().ScreenStack)(this, this.widget.hasFocus);
    this.#screens.viewChanged(view, before);
  }

  protected override renderView(view: State): TemplateResult {
    const room = `--_controls:${GAME_UIS[view.game].controlsHeight}px`;
    return html`
      <div class="stage" .style=${room}>
        ${this.#screens?.render(view) ?? this.#renderWaiting(view)}
      </div>
    `;
  }

  /** Before there is a start screen: the wait for it, or what went wrong. */
  #renderWaiting({ t, game, failure, canRetry, progress }: State): TemplateResult {
    return html`
      <div class="cover">
        <div><h2 tabindex="-1">${t(game)}</h2></div>
        ${
          failure
            ? html`<p class="bad" role="alert">${failure}</p>`
            : html`<label class="muted"
                >${t('loading')}<progress value=${progress}></progress
              ></label>`
        }
        ${
          canRetry
            ? html`<button class="primary" @click=${() => this.store.retry()}>
                ${t('retry')}
              </button>`
            : nothing
        }
      </div>
    `;
  }

  #closeScreens(): void {
    this.#screens?.close();
    this.#screens = undefined;
  }
}
