import { html, nothing, type TemplateResult } from 'lit';
import type { WordReport } from '../../engine/calls.ts';
import type { Translate } from '../../i18n/translator.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from '../shared/controller.ts';
import { addressFor, wordLink, wordSourceOf, type WordSource } from '../shared/word-links.ts';
import { WordReports } from '../shared/word-reports.ts';
import { markWords } from '../shared/word-language.ts';

function verdictLines(t: Translate, { word, kind, uncounted, fault }: WordReport): string[] {
  if (uncounted) return [t(kind === 'rare' ? 'tooRare' : 'notCounted', word)];
  if (kind) return [`${t('isWord', word)} ${t('canScore')}`];
  if (fault === 'too-short') return [t('wordTooShort', word)];
  if (fault === 'too-long') return [t('wordTooLong', word)];
  return [t('unknownWords', word), fault ? t('foreignLetter') : ''];
}

/** A field that tells whether a word can score in this game. */
export class LookUp extends Controller<{ answer?: WordReport }> {
  #reports: WordReports;
  #source: WordSource;
  #asked = 0;

  constructor(host: Host, record: GameRecord) {
    super(host, {});
    this.#reports = new WordReports(host, record);
    this.#source = wordSourceOf(record);
  }

  render(view: State): TemplateResult {
    const { t } = view;
    const { answer } = this.state;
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
      ${answer ? this.#renderAnswer(view, answer) : nothing}
    `;
  }

  #renderAnswer(view: State, answer: WordReport): TemplateResult {
    const { word, kind, uncounted, fault } = answer;
    const { store } = this.host;
    const hasLink = kind && addressFor(store, this.#source);
    return html`
      <div>
        ${verdictLines(view.t, answer).map((line) => html`<p>${markWords(view, line)}</p>`)}
        ${hasLink ? html`<p class="words">${wordLink(store, this.#source, word)}</p>` : nothing}
      </div>
      ${view.options.reports && !fault ? this.#reports.render(view, word, !!kind && !uncounted) : nothing}
    `;
  }

  async #lookUp(): Promise<void> {
    const { renderRoot, store, view } = this.host;
    const typed = renderRoot.querySelector('input')?.value.trim() ?? '';
    const asked = ++this.#asked;
    const theme = view.record?.deal.special?.words;
    const answer = await store.ask('lookUp', [view.game, typed, theme]);
    if (asked !== this.#asked || !answer.word) return;
    this.setState({ answer });
    for (const line of verdictLines(view.t, answer)) this.host.announce(line);
  }
}
