import { html, nothing, type TemplateResult } from 'lit';
import { isDate } from '../../common/dates.ts';
import { saveFile } from '../../platform/files.ts';
import { Fault, findStrayKey } from '../../records/specials.ts';
import type { SpecialsDraft } from './specials-draft.ts';
import { describe, mediumDate } from './texts.ts';
import { today } from './choices.ts';

export interface FileBarActions {
  openAddress(address: string): void;
  goTo(date: string): void;
  redraw(): void;
}

/** What a save would leave out of the file that was opened. */
function describeLoss({ status, name, file }: SpecialsDraft): string | undefined {
  if (status instanceof Fault)
    return `${name} couldn’t be read, so its specials won’t be in the saved file.`;
  if (!file.repeated.length) return undefined;
  return `${name} has ${file.repeated.join(', ')} twice, and only the last will be saved.`;
}

/** Opens and saves the specials file, and lists its coming dates. */
export class FileBar {
  #draft: SpecialsDraft;
  #actions: FileBarActions;
  /** The name that the file was last saved under. */
  #savedAs?: string;

  constructor(draft: SpecialsDraft, actions: FileBarActions) {
    this.#draft = draft;
    this.#actions = actions;
  }

  render(address: string): TemplateResult {
    const { file, unsaved } = this.#draft;
    const coming = Object.keys(file.entries).filter((key) => isDate(key) && key >= today());
    const openAddress = ({ target }: Event): void =>
      this.#actions.openAddress((target as HTMLInputElement).value.trim());
    return html`
      <section class="file" aria-label="Specials file">
        <div class="fields">
          <label
            >Specials file on your site<input
              name="specials"
              .value=${address}
              @change=${openAddress}
          /></label>
          <label class="button">
            Open from disk…<input
              type="file"
              accept=".json,.txt"
              @change=${(event: Event) => this.#openChosen(event)}
            />
          </label>
          <button class=${unsaved.size ? 'primary' : ''} @click=${() => this.#save()}>
            Save file
          </button>
          <p role="status">${this.#renderStatus()}</p>
        </div>
        ${
          coming.length
            ? html`<nav aria-label="Coming specials">
                ${coming.map((date) => html`<button class="chip" @click=${() => this.#actions.goTo(date)}>★ ${mediumDate(date)}</button>`)}
              </nav>`
            : nothing
        }
      </section>
    `;
  }

  #renderStatus(): TemplateResult {
    const { status, name, file, unsaved } = this.#draft;
    const fault = status instanceof Fault ? status : findStrayKey(file);
    const count = Object.keys(file.entries).filter(isDate).length;
    let summary = `${name} has ${count} ${count === 1 ? 'special' : 'specials'}.`;
    if (status === 'loading' || fault) summary = '';
    if (status === 'new')
      summary = `Your site has no ${name} yet. If you have one elsewhere, open it first.`;
    if (this.#savedAs)
      summary = `Saved as ${this.#savedAs}. Readers get it once you upload it to your site.`;
    return html`
      ${fault ? html`<span class="bad">${name}: ${describe(fault)}</span>` : nothing}
      ${unsaved.size ? html`<strong>Unsaved changes: ${[...unsaved].sort().map(mediumDate).join(', ')}</strong>` : summary}
    `;
  }

  async #openChosen({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // So that the same file can be chosen again once it has been mended.
    input.value = '';
    this.#savedAs = undefined;
    if (file) await this.#draft.open(file);
  }

  async #save(): Promise<void> {
    const draft = this.#draft;
    await draft.catchUp();
    const loss = describeLoss(draft);
    if (loss && !confirm(`${loss} Save all the same?`)) return;
    this.#savedAs = /[^/]+\.json(?=$|[?#])/i.exec(draft.name)?.[0] ?? 'specials.json';
    saveFile(this.#savedAs, `${JSON.stringify(draft.file.entries, null, 2)}\n`);
    draft.unsaved.clear();
    this.#actions.redraw();
  }
}
