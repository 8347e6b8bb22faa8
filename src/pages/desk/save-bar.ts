import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { isDate } from '../../common/dates.ts';
import type { SpecialsDraft } from './specials-draft.ts';
import type { StaticSite } from './static-site.ts';
import { describe, listDates, t } from './texts.ts';
import type { WordsDraft } from './words-draft.ts';

/** Everything that the editor may have changed or typed. */
export interface Work {
  specials: SpecialsDraft;
  words: WordsDraft;
  /** The dates whose theme words are typed but not composed, and what is in the field for a word. */
  typed(): { dates: string[]; words: string };
  save(): Promise<void>;
  /** On a static site: the files to upload, by their places on the site. */
  downloads?: StaticSite['downloads'];
}

/** The Save button, and what is and isn't saved. */
export class SaveBar {
  isSaving = false;
  #host: ReactiveControllerHost;
  #work: Work;
  #hasSaved = false;
  #failure?: string;

  constructor(host: ReactiveControllerHost, work: Work) {
    this.#host = host;
    this.#work = work;
  }

  /** A line for each thing that would be lost if the page were closed now. */
  listUnsaved(): string[] {
    const { specials, words, typed } = this.#work;
    const { clashes } = specials;
    const dates = [...specials.changes.keys()].filter((date) => !clashes.includes(date));
    const changed = [listDates(dates), ...words.changes.map(({ word }) => word)];
    const lines = [
      ['clashes', listDates(clashes)],
      ['unsavedChanges', changed.filter(Boolean).join(', ')],
      ['notComposed', listDates(typed().dates)],
      ['notDecided', typed().words.trim()],
    ] as const;
    return lines.filter(([, list]) => list).map(([key, list]) => t(key, list));
  }

  render(): TemplateResult {
    const { specials, downloads } = this.#work;
    const unsaved = this.listUnsaved();
    const failure = unsaved.length > 0 && this.#failure;
    const lines = unsaved.map((line) => html`<p><strong>${line}</strong></p>`);
    return html`<div class="saving">
      <div role="status">
        ${specials.problem ? html`<p class="bad">${t('fileFault', specials.problem)}</p>` : nothing}
        ${failure ? html`<p class="bad">${t('notSaved', failure)}</p>` : nothing} ${lines}
        ${this.#renderUploads() ?? (lines.length ? nothing : this.#renderAllSaved())}
      </div>
      <button
        class=${this.#hasChanges ? 'primary' : ''}
        aria-disabled=${this.isSaving || !this.#hasChanges}
        @click=${() => this.#save()}
      >
        ${t(this.isSaving ? 'saving' : downloads ? 'saveFile' : 'save')}
      </button>
    </div>`;
  }

  get #hasChanges(): boolean {
    const { specials, words } = this.#work;
    return specials.changes.size + words.changes.length > 0;
  }

  /** They stay on show beside words that are only typed, which no save would take. */
  #renderUploads(): TemplateResult | undefined {
    const { downloads } = this.#work;
    if (!downloads?.size || this.#hasChanges) return undefined;
    const links = [...downloads].map(
      ([place, { name, url }]) => html` <a href=${url} download=${name}>${place}</a>`,
    );
    return html`<p>${t('downloaded')}${links}</p>`;
  }

  #renderAllSaved(): unknown {
    const { specials } = this.#work;
    if (this.#hasSaved) return html`<p>${t('saved')}</p>`;
    const count = Object.keys(specials.onSite.entries).filter(isDate).length;
    return count ? html`<p>${t('specialCount', count)}</p>` : nothing;
  }

  async #save(): Promise<void> {
    if (this.isSaving || !this.#hasChanges) return;
    this.isSaving = true;
    this.#failure = undefined;
    this.#host.requestUpdate();
    try {
      await this.#work.save();
    } catch (error) {
      this.#failure = describe(error);
    }
    this.#hasSaved = !this.#hasChanges;
    this.isSaving = false;
    this.#host.requestUpdate();
  }
}
