import { html, nothing, type TemplateResult } from 'lit';
import type { WordReport } from '../../engine/calls.ts';
import type { Translate } from '../../i18n/translator.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from '../shared/controller.ts';
import { markWords } from '../shared/word-language.ts';
import { addressFor, wordLink, wordSourceOf, type WordSource } from '../shared/word-links.ts';
import { WordReports } from '../shared/word-reports.ts';

function verdictLines(t: Translate, { word, kind, uncounted, fault }: WordReport): string[] {
  if (uncounted) return [t(kind === 'rare' ? 'tooRare' : 'notCounted', word)];
  if (kind) return [`${t('isWord', word)} ${t('canScore')}`];
  if (fault === 'too-short') return [t('wordTooShort', word)];
  if (fault === 'too-long') return [t('wordTooLong', word)];
  return [t('unknownWords', word), fault ? t('foreignLetter') : ''];
}

/** Says whether the word that was looked up can score, and offers to report it. */
export class WordVerdict extends Controller<{ answer?: WordReport }> {
  #reports: WordReports;
  #source: WordSource;

  constructor(host: Host, record: GameRecord) {
    super(host, {});
    this.#reports = new WordReports(host, record);
    this.#source = wordSourceOf(record);
  }

  show(answer: WordReport): void {
    this.setState({ answer });
    for (const line of verdictLines(this.host.view.t, answer)) this.host.announce(line);
  }

  render(view: State): TemplateResult | typeof nothing {
    const { answer } = this.state;
    if (!answer) return nothing;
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
}
