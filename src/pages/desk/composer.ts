import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import { asFailure } from '../../common/failure.ts';
import { randomId } from '../../common/random-id.ts';
import { MAX_TITLE } from '../../records/specials.ts';
import type { Day, Schedule } from './schedule.ts';
import type { SpecialsDraft } from './specials-draft.ts';
import { describe } from './texts.ts';

interface Form {
  title: string;
  words: string;
}

/** Makes, changes and removes a date's special. */
export class Composer {
  #host: ReactiveControllerHost;
  #draft: SpecialsDraft;
  #schedule: Schedule;
  /** By date: what has been typed, and is not yet in the file. */
  #typed = new Map<string, Partial<Form>>();
  #refusal?: { date: string; text: string };
  #isBusy = false;

  constructor(host: ReactiveControllerHost, draft: SpecialsDraft, schedule: Schedule) {
    this.#host = host;
    this.#draft = draft;
    this.#schedule = schedule;
  }

  get hasTyping(): boolean {
    return [...this.#typed.values()].some(({ title, words }) => title || words);
  }

  render(day: Day): TemplateResult {
    const { date, special, fault } = day;
    const { title, words } = this.#formOf(day);
    const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.#compose(day);
    };
    const hasNewWords = this.#typed.get(date)?.words !== undefined;
    return html`
      <form class="composer" @submit=${submit}>
        <h3>${special || fault ? 'This day’s special' : 'Make this day a special'}</h3>
        ${fault ? html`<p class="bad">Readers get the ordinary daily, because ${describe(fault)}</p>` : nothing}
        <div class="fields">
          <label
            >Title<input
              name="title"
              maxlength=${MAX_TITLE}
              .value=${live(title)}
              @input=${(event: Event) => this.#setTitle(day, valueOf(event))}
          /></label>
          <label class="wide"
            >Theme words<input
              name="words"
              required
              autocomplete="off"
              placeholder="Three to six words, with spaces between"
              .value=${live(words)}
              @input=${(event: Event) => this.#type(date, { words: valueOf(event) })}
          /></label>
        </div>
        <p class="bad" role="alert">${this.#refusal?.date === date ? this.#refusal.text : ''}</p>
        <div class="fields">
          <button class="primary" aria-disabled=${this.#isBusy}>
            ${this.#isBusy ? 'Composing…' : special && !hasNewWords ? 'Another board' : 'Compose'}
          </button>
          ${special || fault ? html`<button type="button" @click=${() => this.#draft.change(date, undefined)}>Remove</button>` : nothing}
          ${this.#draft.isChanged(date) ? html`<button type="button" @click=${() => this.#revert(date)}>Discard changes</button>` : nothing}
        </div>
      </form>
    `;
  }

  #entryOf(date: string): Record<string, unknown> {
    const entry = this.#draft.file.entries[date];
    return typeof entry === 'object' && !Array.isArray(entry) ? { ...entry } : {};
  }

  /** An entry at fault shows as it was written, so that it can be mended. */
  #formOf({ date, special }: Day): Form {
    const { title = special?.title, words = special?.words } = this.#entryOf(date);
    return { title: `${title ?? ''}`, words: [words].flat().join(' '), ...this.#typed.get(date) };
  }

  #type(date: string, changes: Partial<Form>): void {
    this.#typed.set(date, { ...this.#typed.get(date), ...changes });
    this.#host.requestUpdate();
  }

  #setTitle({ date, special }: Day, title: string): void {
    if (!special) return this.#type(date, { title });
    delete this.#typed.get(date)?.title;
    this.#draft.change(date, { ...this.#entryOf(date), title });
  }

  #revert(date: string): void {
    if (!confirm('Discard your changes to this day?')) return;
    this.#typed.delete(date);
    this.#draft.revert(date);
  }

  async #compose(day: Day): Promise<void> {
    if (this.#isBusy) return;
    const { date, start } = day;
    const asked = this.#formOf(day).words;
    const given = asked.split(/[\s,;]+/).filter(Boolean);
    const words = [...new Set(given.map((word) => toLetters(word, day.letters)))];
    this.#isBusy = true;
    this.#refusal = undefined;
    this.#host.requestUpdate();
    const board = await this.#schedule
      .engine('compose', [start.game, words, randomId()])
      .catch((error) => ({ refused: describe(asFailure(error)) }));
    this.#isBusy = false;
    if ('refused' in board) {
      this.#refusal = { date, text: board.refused };
      return this.#host.requestUpdate();
    }
    // The editor may have typed on meanwhile.
    const { title, words: typed } = this.#formOf(day);
    this.#typed.set(date, typed === asked ? {} : { words: typed });
    this.#draft.change(date, { ...this.#entryOf(date), title, letters: board.letters, words });
  }
}
