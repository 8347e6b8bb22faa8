import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameName } from '../../games/move.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { SOLO_LENGTHS, TILES_LENGTHS } from '../../lexicon/shipped.ts';
import { readWords } from '../../records/specials.ts';
import { findWordFault, valueOf } from './fields.ts';
import { listDates, t } from './texts.ts';
import type { WordChange, WordsDraft } from './words-draft.ts';

/** One dictionary of the site, as each game has it. */
export interface Dictionary extends Record<GameName, Lexicon> {
  name: string;
}

function describeWord(word: string, { solo, tiles }: Dictionary): string {
  const fitsSolo = !findWordFault(word, solo.letters, SOLO_LENGTHS);
  const inSolo = fitsSolo && solo.countsInSolo(word);
  if (tiles.has(word)) return t(inSolo ? 'wordCounts' : 'wordInTiles', word);
  return t(inSolo ? 'wordInSolo' : 'wordUnknown', word);
}

/** Looks words up, and blocks or adds them. */
export class WordsTab {
  typed = '';
  #host: ReactiveControllerHost;
  #draft: WordsDraft;

  constructor(host: ReactiveControllerHost, draft: WordsDraft) {
    this.#host = host;
    this.#draft = draft;
  }

  /** `themeDates` gives the coming days on which a word is a theme word. */
  render(dictionary: Dictionary, themeDates: (word: string) => string[]): TemplateResult {
    const { letters } = dictionary.solo;
    const { add, block } = dictionary.tiles.amendments;
    const words = readWords(this.typed, letters);
    const faultOf = (word: string): string | undefined =>
      findWordFault(word, letters, TILES_LENGTHS);
    const choose = (action: WordChange['action']): void => {
      for (const word of words) this.#draft.change({ lexicon: dictionary.name, word, action });
      this.#type('');
    };
    const isUnusable = !words.length || words.some(faultOf);
    const changes = this.#draft.changes.filter(({ lexicon }) => lexicon === dictionary.name);
    return html`
      <section class="panel narrow">
        <h2>${t('wordsHeading')}</h2>
        <p class="muted">${t('wordsNote')}</p>
        <div class="fields">
          <label class="wide"
            >${t('word')}<input
              name="word"
              autocomplete="off"
              .value=${live(this.typed)}
              @input=${(event: Event) => this.#type(valueOf(event))}
          /></label>
          <button ?disabled=${isUnusable} @click=${() => choose('block')}>${t('block')}</button>
          <button ?disabled=${isUnusable} @click=${() => choose('add')}>${t('add')}</button>
        </div>
        <div aria-live="polite">
          ${words.map((word) => html`<p>${faultOf(word) ?? describeWord(word, dictionary)}</p>`)}
        </div>
        <ol>
          ${changes.map((change) => this.#renderChange(change, themeDates(change.word)))}
        </ol>
        ${add.length ? html`<p>${t('addedWords', add.join(', '))}</p>` : nothing}
        ${block.length ? html`<p>${t('blockedWords', block.join(', '))}</p>` : nothing}
      </section>
    `;
  }

  #renderChange(change: WordChange, themeDates: string[]): TemplateResult {
    const isBlocked = change.action === 'block';
    const discard = (): void => {
      this.#draft.discard(change);
      this.#host.requestUpdate();
    };
    return html`<li class="change">
      <p>
        <strong>${t(isBlocked ? 'toBlock' : 'toAdd', change.word)}</strong>
        ${isBlocked && themeDates.length ? html`<span class="bad">${t('wordInTheme', listDates(themeDates))}</span>` : nothing}
      </p>
      <button @click=${discard}>${t('takeBack')}</button>
    </li>`;
  }

  #type(text: string): void {
    this.typed = text;
    this.#host.requestUpdate();
  }
}
