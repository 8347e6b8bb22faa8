import type { LitElement } from 'lit';
import type { Outcome } from '../../games/move.ts';
import type { State } from '../../session/state.ts';
import type { Store } from '../../session/store.ts';

/** What `<solo-board>` offers the screens and the input that it shows. */
export interface Host extends LitElement {
  readonly renderRoot: ShadowRoot;
  /** The store's latest state. */
  readonly view: State;
  readonly store: Store;
  /** The box around the whole widget. */
  readonly frame: HTMLElement;
  /** When the reader last pressed something on the board, on the clock that stamps events. */
  readonly pressedAt: number;
  /** Tells a screen reader. */
  announce(text: string): void;
}

/** A screen or a control with state of its own. The board renders again whenever that is set. */
export abstract class Controller<Own extends object = object> {
  protected readonly host: Host;
  #state: Own;

  constructor(host: Host, state: Own) {
    this.host = host;
    this.#state = state;
  }

  get state(): Readonly<Own> {
    return this.#state;
  }

  setState(changes: Partial<Own>): void {
    this.#state = { ...this.#state, ...changes };
    this.host.requestUpdate();
  }

  /** Lets work go on in the background. If it fails, the page gets `solo-error`. */
  protected attempt(work: Promise<unknown>): void {
    work.catch((error) => this.host.store.report(error));
  }

  /** Animates a move once the state that has it has been rendered. */
  protected async animateAfterUpdate(
    ui: { animate?(root: ShadowRoot, outcome: Outcome): void },
    outcome: Outcome,
  ): Promise<void> {
    await this.host.updateComplete;
    ui.animate?.(this.host.renderRoot, outcome);
  }

  /** Moves the focus once the state that was just set has been rendered. */
  protected async focusAfterUpdate(selector: string): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}
