import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { State } from '../../session/state.ts';
import type { Store } from '../../session/store.ts';

interface Widget {
  store: Pick<Store, 'finish' | 'report'>;
  announce(text: string): void;
}

/** The question goes away by itself, so that two slips far apart don't add up to an answer. */
const QUESTION_MS = 6000;

/** Cancelling costs nothing, unless it spends the one rated try at a deal that can come again. */
const isCostly = ({ record }: State): boolean =>
  !!record?.moves.length || (!!record?.rated && !!(record.deal.date ?? record.challenge));

/** Ends the game, but asks once more first. Play and the clock go on while it asks. */
export class FinishButton {
  #host: ReactiveControllerHost;
  /** Set while it asks. */
  #question?: AbortController;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  render(view: State, widget: Widget): TemplateResult {
    const { t, record } = view;
    const [label, question, warning] = record?.moves.length
      ? (['finish', 'confirmFinish', 'pressToFinish'] as const)
      : (['cancel', 'confirmCancel', 'pressToCancel'] as const);
    const press = ({ currentTarget }: Event): void => {
      if (this.#question || !isCostly(view))
        return void widget.store.finish().catch(widget.store.report);
      this.#ask(currentTarget as Element);
      widget.announce(t(warning));
    };
    return html`
      <button
        class="link ${this.#question ? 'asking' : ''}"
        part="finish"
        @click=${press}
        @keydown=${(event: KeyboardEvent) => this.#useKey(event)}
      >
        ${t(this.#question ? question : label)}
      </button>
      ${this.#question ? html`<p class="warning">${t(warning)}</p>` : nothing}
    `;
  }

  withdrawQuestion(): void {
    this.#question?.abort();
    this.#question = undefined;
    this.#host.requestUpdate();
  }

  /** Doing anything else is a no. */
  #ask(button: Element): void {
    this.#question = new AbortController();
    const { signal } = this.#question;
    const timer = setTimeout(() => this.withdrawQuestion(), QUESTION_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
    const hear = (event: Event): void => {
      if (!event.composedPath().includes(button)) this.withdrawQuestion();
    };
    for (const type of ['pointerdown', 'click']) {
      button.ownerDocument.addEventListener(type, hear, { capture: true, signal });
    }
    button.addEventListener('blur', () => this.withdrawQuestion(), { signal });
    this.#host.requestUpdate();
  }

  #useKey(event: KeyboardEvent): void {
    const withdraws = event.key === 'Escape' && !!this.#question;
    if (withdraws) this.withdrawQuestion();
    // A key that is held down must not answer the question that it asked.
    if (withdraws || (event.repeat && event.key === 'Enter')) event.preventDefault();
  }
}
