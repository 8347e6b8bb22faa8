import { css, html, nothing, type TemplateResult } from 'lit';
import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import { loadChunk } from '../../platform/load-chunk.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from './controller.ts';
import { wordLink, wordSourceOf, type WordSource } from './word-links.ts';
import type { WordReports } from './word-reports.ts';
import { languageOfWords } from './word-language.ts';

/** Words that link to their meanings or, while the reader is choosing one to report, are buttons. */
export class WordList extends Controller<{ choosing: boolean; chosen?: string }> {
  #source: WordSource;
  #record: GameRecord;
  #reports?: WordReports;

  constructor(host: Host, record: GameRecord) {
    super(host, { choosing: false });
    this.#source = wordSourceOf(record);
    this.#record = record;
  }

  render(view: State, texts: string[]): TemplateResult {
    const { t, options } = view;
    const { choosing, chosen = '' } = this.state;
    const words = [...new Set(texts.map((text) => toLetters(text, this.#source.letters)))];
    if (!options.reports || !words.length) return this.renderLinks(words);
    const choices = words.map(
      (word) => html`
        <button aria-pressed=${word === chosen} @click=${() => this.attempt(this.#choose(word))}>
          ${word}
        </button>
      `,
    );
    return html`
      ${choosing ? html`<div class="words" lang=${languageOfWords(view)}>${choices}</div>` : this.renderLinks(words)}
      ${words.includes(chosen) ? this.#reports?.render(view, chosen, true) : nothing}
      <div class="aside">
        <button class="link" aria-expanded=${choosing} @click=${() => this.#toggleChoosing()}>
          ${t(choosing ? 'cancel' : 'reportWord')}
        </button>
      </div>
    `;
  }

  renderLinks(words: string[]): TemplateResult {
    const links = words.map((word) => html`${wordLink(this.host.store, this.#source, word)} `);
    return html`<p class="words">${links}</p>`;
  }

  #toggleChoosing(): void {
    this.setState({ choosing: !this.state.choosing, chosen: undefined });
    if (!this.state.choosing) return;
    this.host.announce(this.host.view.t('chooseWord'));
    void this.focusAfterUpdate('.words button');
  }

  async #choose(chosen: string): Promise<void> {
    const { WordReports } = await loadChunk(() => import('./word-reports.ts'));
    this.#reports ??= new WordReports(this.host, this.#record);
    this.setState({ chosen });
    void this.focusAfterUpdate('.words + .report button');
  }
}

export const wordStyles = css`
  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    min-height: 32px;
    font-size: 14px;
    letter-spacing: 0.02em;
    line-height: 32px;
  }
  .words > a {
    min-width: 24px;
  }
  div.words {
    gap: 4px;
  }
  .words button {
    min-height: 32px;
    padding: 0 8px;
    font-weight: 400;
  }
  a {
    color: inherit;
    text-decoration-color: var(--_line);
    text-underline-offset: 4px;
  }
  a:hover {
    text-decoration-color: var(--_strong);
  }
  .aside {
    margin: -10px -6px 0;
  }
  .report {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: 14px;
  }
  .report p {
    width: 100%;
  }
`;
