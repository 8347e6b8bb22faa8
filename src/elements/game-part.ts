import { ContextConsumer } from '@lit/context';
import { html, LitElement, type TemplateResult } from 'lit';
import { viewContext, type View } from './view.ts';

/** A child of `<solo-game>`: it draws the view that it is given, and nothing outside a game. */
export abstract class GamePart extends LitElement {
  /** @internal */
  view?: View;
  /** Keys that went down for the game, whose release is the game's too. */
  #heldKeys = new Set<string>();

  constructor() {
    super();
    new ContextConsumer(this, {
      context: viewContext,
      subscribe: true,
      callback: (view) => {
        if (!this.view) view?.requests.enrol(this, true);
        this.view = view;
      },
    });
    for (const type of ['keydown', 'keypress', 'keyup'] as const) {
      this.addEventListener(type, (event) => this.#keepUsedKeys(event));
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.view?.requests.enrol(this, false);
    this.view = undefined;
    this.requestUpdate();
  }

  protected abstract draw(view: View): TemplateResult;

  protected override render(): TemplateResult | undefined {
    const { view } = this;
    return view && html`<div class="root" lang=${view.language}>${this.draw(view)}</div>`;
  }

  /** A host's single-key shortcuts must not fire for keys that the game uses. */
  #keepUsedKeys(event: KeyboardEvent): void {
    const { key, code, type } = event;
    const [target] = event.composedPath() as Element[];
    const typed = target.matches('input, textarea') && !/^(Tab|Escape)$/.test(key);
    const pressed = target.matches('button') && /^( |Enter)$/.test(key);
    const released = type === 'keyup' && this.#heldKeys.delete(code);
    if (event.defaultPrevented || typed || pressed || released) {
      event.stopPropagation();
      if (type === 'keydown') this.#heldKeys.add(code);
    }
  }
}
