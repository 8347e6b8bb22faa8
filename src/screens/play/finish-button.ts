import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { State } from '../../session/state.ts';
import type { Store } from '../../session/store.ts';
import { DOUBLE_TAP_MS } from '../shared/tap-guard.ts';

interface Widget {
  store: Store;
  announce(text: string): void;
}

/** The question goes away by itself, so that two slips far apart don't add up to an answer. */
const QUESTION_MS = 6000;

/** Cancelling costs nothing, unless it spends the one rated try at a daily or a challenge. */
const isCostly = ({ record }: State): boolean =>
  !!record?.moves.length || (!!record?.rated && !!(record.deal.date ?? record.challenge));

/** Ends the game, but asks once more first. Play and the clock go on while it asks. */
export class FinishButton {
  #host: ReactiveControllerHost;
  /** When the question was asked, on the clock that stamps events. */
  #askedAt?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  render(view: State, widget: Widget): TemplateResult {
    const asking = this.#askedAt !== undefined;
    const [label, question] = view.record?.moves.length
      ? (['finish', 'confirmFinish'] as const)
      : (['cancel', 'confirmCancel'] as const);
    return html`
      <button
        class="link ${asking ? 'asking' : ''}"
        part="finish"
        @click=${(event: MouseEvent) => this.#press(event, view, widget)}
        @keydown=${(event: KeyboardEvent) => this.#useKey(event)}
      >
        ${view.t(asking ? question : label)}
      </button>
    `;
  }

  withdrawQuestion(): void {
    this.#setAskedAt(undefined);
  }

  #press({ detail, timeStamp }: MouseEvent, view: State, { store, announce }: Widget): void {
    if (this.#askedAt === undefined && isCostly(view)) {
      this.#setAskedAt(timeStamp);
      this.#timer = setTimeout(() => this.withdrawQuestion(), QUESTION_MS);
      announce(view.t(view.record?.moves.length ? 'pressToFinish' : 'pressToCancel'));
      return;
    }
    // A click from the keyboard has no `detail`.
    const isDoubleTap = detail && timeStamp - (this.#askedAt ?? -Infinity) < DOUBLE_TAP_MS;
    if (!isDoubleTap) store.finish().catch(store.report);
  }

  #useKey(event: KeyboardEvent): void {
    const withdraws = event.key === 'Escape' && this.#askedAt !== undefined;
    if (withdraws) this.withdrawQuestion();
    // A key that is held down must not answer the question that it asked.
    if (withdraws || (event.repeat && event.key === 'Enter')) event.preventDefault();
  }

  #setAskedAt(time: number | undefined): void {
    clearTimeout(this.#timer);
    this.#askedAt = time;
    this.#host.requestUpdate();
  }
}
