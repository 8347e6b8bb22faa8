import { html, type TemplateResult } from 'lit';
import { readHistoryFile, saveFile } from '../../platform/files.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from '../shared/controller.ts';

/** The buttons that export, import and erase the history. */
export class HistoryTools extends Controller<{ confirming: boolean; outcome: string }> {
  constructor(host: Host) {
    super(host, { confirming: false, outcome: '' });
  }

  /** Belongs under the title, which stays in place while the figures below it grow or shrink. */
  renderOutcome(): TemplateResult {
    return html`<p class="outcome">${this.state.outcome}</p>`;
  }

  render({ t }: State): TemplateResult {
    const { confirming } = this.state;
    // Cancel takes the place of Erase, so a double click or a held key erases nothing.
    return html`
      <div class="stack tools">
        <p class="bad">${confirming ? this.#question() : ''}</p>
        <div class="row even">
          ${
            confirming
              ? html`<button class="danger" @click=${() => this.#tell(this.#erase())}>
                  ${t('erase')}
                </button>`
              : html`<button @click=${() => this.#tell(this.#export())}>${t('export')}</button>
                  <button @click=${() => this.#fileInput().click()}>${t('import')}</button>`
          }
          <button @click=${() => this.#confirm(!confirming)}>
            ${t(confirming ? 'cancel' : 'erase')}
          </button>
        </div>
        <input
          type="file"
          hidden
          accept=".json,application/json"
          @change=${() => this.#importChosen()}
        />
      </div>
    `;
  }

  #fileInput(): HTMLInputElement {
    return this.host.renderRoot.querySelector('[type=file]') as HTMLInputElement;
  }

  #confirm(confirming: boolean): void {
    this.setState({ confirming, outcome: '' });
    if (!confirming) return;
    this.host.announce(this.#question());
    void this.revealAfterUpdate('.tools');
  }

  #question(): string {
    const { t, hasAccount } = this.host.view;
    return t(hasAccount ? 'confirmEraseAccount' : 'confirmErase');
  }

  async #export(): Promise<string> {
    const { store, view } = this.host;
    saveFile(`solo-game-${view.today}.json`, await store.exportHistory());
    return '';
  }

  async #erase(): Promise<string> {
    await this.host.store.eraseHistory();
    return this.host.view.t('erased');
  }

  #importChosen(): void {
    const { store, view } = this.host;
    const input = this.#fileInput();
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    const importing = store.importHistory(() => readHistoryFile(file));
    const describe = ({ added, skipped }: Awaited<typeof importing>): string =>
      view.t('imported', added) + (skipped ? ` ${view.t('importSkipped', skipped)}` : '');
    void this.#tell(importing.then(describe));
  }

  /** Shows and says how some work went. */
  async #tell(work: Promise<string>): Promise<void> {
    this.#confirm(false);
    const outcome = await work.catch((error) => this.host.store.report(error).message);
    this.setState({ outcome });
    this.host.announce(outcome);
    if (!outcome) return;
    await this.focusAfterUpdate('h2');
    await this.revealAfterUpdate('.outcome');
  }
}
