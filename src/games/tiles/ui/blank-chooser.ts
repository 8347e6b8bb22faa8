import { html, type TemplateResult } from 'lit';
import { toLetters } from '../../../alphabets/alphabet.ts';
import type { Host } from '../../../ui/controller.ts';
import { cellElement } from '../../../ui/grid.ts';
import { isShortcut } from '../../../ui/keys.ts';
import type { Draft } from './draft.ts';
import type { HandTile } from './hand.ts';

/** Asks for the letter of a blank that has just been placed. */
export function renderBlankChooser(host: Host, draft: Draft, blank: HandTile): TemplateResult {
  const { t } = host.view;
  const { upperCase, lowerCase } = draft.letters;
  const cell = blank.cell as number;

  async function choose(letter?: string): Promise<void> {
    if (letter) draft.putLetter({ cell, letter: lowerCase[upperCase.indexOf(letter)] });
    else draft.takeBack(blank);
    const next = letter ? draft.openSquareFrom(cell) : cell;
    await host.updateComplete;
    cellElement(host.renderRoot, next ?? cell)?.focus();
  }

  function useKey(event: KeyboardEvent): void {
    const letter = toLetters(event.key, draft.letters);
    if (isShortcut(event)) return;
    if (event.key === 'Escape') void choose();
    else if ([...upperCase].includes(letter)) void choose(letter);
    else return;
    event.preventDefault();
  }

  return html`
    <div class="chooser stack" role="dialog" aria-label=${t('chooseLetter')} @keydown=${useKey}>
      <div class="row">
        <div class="grow">${t('chooseLetter')}</div>
        <button class="link" @click=${() => choose()}>${t('cancel')}</button>
      </div>
      <div class="alphabet">
        ${[...upperCase].map(
          (letter) => html`<button @click=${() => choose(letter)}>${letter}</button>`,
        )}
      </div>
    </div>
  `;
}
