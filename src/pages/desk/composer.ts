import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { randomId } from '../../common/random-id.ts';
import { solo } from '../../engine/index.ts';
import { joined } from '../../i18n/phrases.ts';
import { SOLO_LENGTHS } from '../../lexicon/shipped.ts';
import { MAX_TITLE, readWords } from '../../records/specials.ts';
import { findWordFault, valueOf } from './fields.ts';
import type { Day } from './schedule.ts';
import { fieldsOf, type SpecialsDraft } from './specials-draft.ts';
import { describe, t } from './texts.ts';

interface Form {
  title: string;
  words: string;
}

/** An entry as it was written, so that one at fault can be mended. */
function formOf(entry: unknown): Form {
  const { title, words } = fieldsOf(entry);
  return { title: `${title ?? ''}`, words: [words].flat().join(' ') };
}

/** Makes, changes and removes a date's special. */
export class Composer {
  #host: ReactiveControllerHost;
  #draft: SpecialsDraft;
  /** By date: what has been typed, and is on no board yet. */
  #typed = new Map<string, Partial<Form>>();
  #refusal?: { date: string; text: string };

  constructor(host: ReactiveControllerHost, draft: SpecialsDraft) {
    this.#host = host;
    this.#draft = draft;
  }

  /** The dates for which something is typed that a save would leave out. */
  get typedDates(): string[] {
    return [...this.#typed.keys()];
  }

  render(day: Day, today: string): TemplateResult {
    const { date, special, fault } = day;
    const form = { ...this.#storedForm(day), ...this.#typed.get(date) };
    const submit = (event: Event): void => {
      event.preventDefault();
      this.#compose(day, form);
    };
    const isChanged = this.#draft.changes.has(date) || this.#typed.has(date);
    return html`
      <form class="composer" @submit=${submit}>
        <h3>${t(special || fault ? 'daysSpecial' : 'makeSpecial')}</h3>
        ${date <= today ? html`<p class="muted">${t('dayBegun')}</p>` : nothing}
        ${fault ? html`<p class="bad">${t('ordinaryDaily', describe(fault))}</p>` : nothing}
        ${this.#draft.clashes.includes(date) ? this.#renderClash(date) : nothing}
        <div class="fields">
          <label
            >${t('title')}<input
              name="title"
              autocomplete="off"
              maxlength=${MAX_TITLE}
              .value=${live(form.title)}
              @input=${(event: Event) => this.#setTitle(day, valueOf(event))}
          /></label>
          <label class="wide"
            >${t('themeWords')}<input
              name="words"
              required
              pattern=".*[^\\s,;].*"
              autocomplete="off"
              placeholder=${t('themeHint')}
              .value=${live(form.words)}
              @input=${(event: Event) => this.#type(day, 'words', valueOf(event))}
          /></label>
        </div>
        <p class="bad" role="alert">${this.#refusal?.date === date ? this.#refusal.text : ''}</p>
        <div class="fields">
          <button class="primary">
            ${t(special && !this.#typed.has(date) ? 'anotherBoard' : 'compose')}
          </button>
          ${special || fault ? html`<button type="button" @click=${() => this.#remove(date)}>${t('remove')}</button>` : nothing}
          ${isChanged ? html`<button type="button" @click=${() => this.#discard(date)}>${t('discard')}</button>` : nothing}
        </div>
      </form>
    `;
  }

  #renderClash(date: string): TemplateResult {
    const { title, words } = formOf(this.#draft.onSite.entries[date]);
    return html`<p class="bad">
      ${t('colleagueChanged', joined(title, words) || t('noSpecial'))}
      <button type="button" @click=${() => this.#draft.overrule(date)}>${t('keepMine')}</button>
    </p>`;
  }

  /** A title that is being typed must keep its last space, which the special's own has lost. */
  #storedForm({ date, special }: Day): Form {
    return formOf({ ...special, ...fieldsOf(this.#draft.file.entries[date]) });
  }

  #type(day: Day, field: keyof Form, text: string): void {
    const typed = { ...this.#typed.get(day.date), [field]: text };
    if (text === this.#storedForm(day)[field]) delete typed[field];
    if (Object.keys(typed).length) this.#typed.set(day.date, typed);
    else this.#typed.delete(day.date);
    this.#refusal = undefined;
    this.#host.requestUpdate();
  }

  #setTitle(day: Day, title: string): void {
    const { date, start, special } = day;
    if (special) this.#draft.change(date, { title, letters: start.dealt, words: special.words });
    this.#type(day, 'title', title);
  }

  #remove(date: string): void {
    this.#typed.delete(date);
    this.#draft.change(date, null);
  }

  #discard(date: string): void {
    if (!confirm(t('askDiscard'))) return;
    this.#typed.delete(date);
    this.#refusal = undefined;
    this.#draft.discard(date);
  }

  #compose({ date, lexicon }: Day, { title, words: typed }: Form): void {
    const words = readWords(typed, lexicon.letters);
    const board = solo.compose(words, lexicon, randomId());
    if ('refused' in board) {
      // The engine gives its reason in English.
      const faults = words.flatMap(
        (word) => findWordFault(word, lexicon.letters, SOLO_LENGTHS) ?? [],
      );
      this.#refusal = { date, text: faults.join(' ') || t('noBoard') };
      return this.#host.requestUpdate();
    }
    this.#refusal = undefined;
    this.#typed.delete(date);
    this.#draft.change(date, { title, letters: board.letters, words });
  }
}
