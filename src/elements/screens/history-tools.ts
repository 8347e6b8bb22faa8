import { html } from 'lit';
import { saveFile } from '../../platform/files.ts';
import { box, button, paragraph } from '../shared/controls.ts';
import type { Screen, Stage } from '../shared/stage.ts';

/** The buttons that export, import and erase the history. `reload` redraws what depends on it. */
export function historyTools(stage: Stage, reload: () => Promise<void>): Screen {
  let confirming = false;
  let outcome = '';
  const fileInput = (): HTMLInputElement =>
    stage.root.querySelector('[type=file]') as HTMLInputElement;

  function confirm(asking: boolean): void {
    const { t, requests } = stage.view;
    confirming = asking;
    outcome = '';
    requests.announce(asking ? t('confirmErase') : '');
  }

  async function report(work: Promise<string>): Promise<void> {
    confirm(false);
    outcome = await work;
    stage.view.requests.announce(outcome);
    await reload();
  }

  function importChosen(): void {
    const input = fileInput();
    const file = input.files?.[0];
    if (file) void report(stage.view.requests.importFile(file));
    input.value = '';
  }

  // Cancel takes the place of Erase, so a double click or a held key erases nothing.
  return ({ t, today, requests }) =>
    box(
      'stack',
      box(
        'row even',
        confirming
          ? button(t('erase'), () => report(requests.erase()), { kind: 'primary' })
          : button(t('export'), async () =>
              saveFile(`solo-game-${today}.json`, await requests.history.export()),
            ),
        confirming ? '' : button(t('import'), () => fileInput().click()),
        button(t(confirming ? 'cancel' : 'erase'), () => confirm(!confirming)),
      ),
      paragraph(confirming ? t('confirmErase') : outcome, 'strong'),
      html`<input type="file" hidden accept=".json,application/json" @change=${importChosen} />`,
    );
}
