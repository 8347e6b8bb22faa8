import { html, type TemplateResult } from 'lit';
import { loadChunk } from '../../platform/load-chunk.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from '../shared/controller.ts';
import type { WordVerdict } from './word-verdict.ts';

/** A field that tells whether a word can score in this game. */
export class LookUp extends Controller {
  #record: GameRecord;
  #verdict?: WordVerdict;
  #asked = 0;

  constructor(host: Host, record: GameRecord) {
    super(host, {});
    this.#record = record;
  }

  render(view: State): TemplateResult {
    const { t } = view;
    // A sandboxed frame submits no forms, so the field listens for Enter itself.
    const onKey = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Enter' && !isComposing) this.attempt(this.#lookUp());
    };
    return html`
      <div class="row">
        <input
          class="grow"
          aria-label=${t('lookUp')}
          placeholder=${t('lookUp')}
          maxlength="40"
          autocomplete="off"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="search"
          @keydown=${onKey}
        />
        <button @click=${() => this.attempt(this.#lookUp())}>${t('check')}</button>
      </div>
      ${this.#verdict?.render(view)}
    `;
  }

  async #lookUp(): Promise<void> {
    const { renderRoot, store, view } = this.host;
    const typed = renderRoot.querySelector('input')?.value.trim() ?? '';
    const asked = ++this.#asked;
    const [answer, { WordVerdict }] = await Promise.all([
      store.ask('lookUp', [view.game, typed, view.record?.deal.special?.words]),
      loadChunk(() => import('./word-verdict.ts')),
    ]);
    if (asked !== this.#asked || !answer.word) return;
    this.#verdict ??= new WordVerdict(this.host, this.#record);
    this.#verdict.show(answer);
  }
}
