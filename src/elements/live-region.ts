import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { markWords } from '../screens/shared/word-language.ts';
import type { State } from '../session/state.ts';

/** What a screen reader is told. All that is said between two renderings is read as one line. */
export class LiveRegion implements ReactiveController {
  #host: ReactiveControllerHost;
  #lines: string[] = [];
  #text = '';
  #turn = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  say(text: string): void {
    if (!text.trim()) return;
    if (!this.#lines.length) this.#turn = !this.#turn;
    this.#lines.push(text.trim());
    this.#text = this.#lines.join(' ');
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    this.#lines = [];
  }

  render(view: State): TemplateResult {
    // Taking turns between two places makes a new node, so the same words are read again.
    const line = this.#text && html`<p>${markWords(view, this.#text)}</p>`;
    const places = this.#turn ? [line, ''] : ['', line];
    return html`<div
      class="spoken"
      translate="no"
      role="status"
      aria-live="polite"
      lang=${view.language}
    >
      ${places}
    </div>`;
  }
}
