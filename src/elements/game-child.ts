import { ContextConsumer } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import type { State } from '../session/state.ts';
import { stateContext, widgetContext, type Widget } from './context.ts';
import { StyledElement } from './styled-element.ts';

/** A child of `<solo-game>`: it renders the state that it is given, and nothing outside a game. */
export abstract class GameChild extends StyledElement {
  /**
   * The latest state. It stays after the element has left its game, for work that is under way.
   * @internal
   */
  view!: State;
  /** @internal */
  protected widget!: Widget;
  #inGame = false;
  /** Keys that went down for the game, whose release is the game's too. */
  #heldKeys = new Set<string>();

  constructor() {
    super();
    new ContextConsumer(this, {
      context: widgetContext,
      // Without this, an element that is moved would not be told again.
      subscribe: true,
      callback: (widget) => {
        this.widget = widget;
        this.#inGame = true;
        widget.addChild(this);
      },
    });
    new ContextConsumer(this, {
      context: stateContext,
      subscribe: true,
      callback: (view) => {
        const before = this.view ?? view;
        this.view = view;
        this.viewChanged?.(view, before);
      },
    });
    for (const type of ['keydown', 'keypress', 'keyup'] as const) {
      this.addEventListener(type, (event) => this.#keepUsedKeys(event));
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#inGame) this.widget.removeChild(this);
    this.#inGame = false;
    this.requestUpdate();
  }

  /**
   * Hears each new state before it is rendered. This is the place for side effects.
   * @internal
   */
  protected viewChanged?(view: State, before: State): void;

  /** @internal */
  protected abstract renderView(view: State): TemplateResult;

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#inGame) return nothing;
    // A page translator replaces text nodes, and what it has replaced would never change again.
    return html`<div class="root" lang=${this.view.language} translate="no">
      ${this.renderView(this.view)}
    </div>`;
  }

  /** A host's single-key shortcuts must not fire for keys that the game uses. */
  #keepUsedKeys(event: KeyboardEvent): void {
    const { key, code, type } = event;
    const [target] = event.composedPath() as Element[];
    const typed = target.matches('input, textarea, select') && !/^(Tab|Escape)$/.test(key);
    const pressed = target.matches('button') && /^( |Enter)$/.test(key);
    const released = type === 'keyup' && this.#heldKeys.delete(code);
    if (event.defaultPrevented || typed || pressed || released) {
      event.stopPropagation();
      if (type === 'keydown') this.#heldKeys.add(code);
    }
  }
}
