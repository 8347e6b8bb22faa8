import type { LitElement } from 'lit';
import type { Outcome } from '../../games/move.ts';
import type { State } from '../../session/state.ts';
import type { Store } from '../../session/store.ts';
import { reveal, withLayout } from './window.ts';

/** The few commands that a game's board needs. Its moves go through the function that it is given. */
export type BoardCommands = Pick<
  Store,
  'ask' | 'open' | 'prefer' | 'report' | 'state' | 'settings'
>;

/** What `<solo-board>` offers a game's board. */
export interface BoardHost extends Pick<LitElement, 'requestUpdate' | 'updateComplete'> {
  readonly renderRoot: ShadowRoot;
  /** The store's latest state. */
  readonly view: State;
  readonly store: BoardCommands;
  /** Tells a screen reader. */
  announce(text: string): void;
}

/** What it offers the screens. */
export interface Host extends BoardHost, Omit<LitElement, keyof BoardHost> {
  readonly store: Store;
  /** The box around the whole widget. */
  readonly frame: HTMLElement;
  /** When the reader last pressed something on the board, on the clock that stamps events. */
  readonly pressedAt: number;
}

/** A screen or a control with state of its own. The board renders again whenever that is set. */
export abstract class Controller<Own extends object = object, On extends BoardHost = Host> {
  protected readonly host: On;
  #state: Own;

  constructor(host: On, state: Own) {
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

  /** Scrolls an element into view once the state that was just set has been rendered. */
  protected async revealAfterUpdate(selector: string): Promise<void> {
    await this.host.updateComplete;
    const { renderRoot } = this.host;
    const element = renderRoot.querySelector<HTMLElement>(selector);
    if (element) withLayout(() => reveal(element, renderRoot.host));
  }

  /** Moves the focus once the state that was just set has been rendered. */
  protected async focusAfterUpdate(selector: string): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}
