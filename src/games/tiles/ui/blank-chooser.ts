import { html, type TemplateResult } from 'lit';
import type { BoardHost } from '../../../screens/shared/controller.ts';
import type { Draft } from './draft.ts';
import type { HandTile } from './hand.ts';
import { languageOfWords } from '../../../screens/shared/word-language.ts';

/** Gives a laid blank its letter or, with none, takes it back. */
export async function nameBlank(
  host: BoardHost,
  draft: Draft,
  blank: HandTile,
  letter?: string,
): Promise<void> {
  const { upperCase, lowerCase } = draft.letters;
  const cell = blank.cell as number;
  if (letter) draft.putLetter({ cell, letter: lowerCase[upperCase.indexOf(letter)] });
  else draft.takeBack(blank);
  const cursor = letter ? (draft.neighbour(cell) ?? cell) : cell;
  draft.setState({ cursor });
  // The board takes no focus until the chooser has gone.
  await host.updateComplete;
  draft.moveTo(cursor);
}

/** Asks for the letter of a blank that has just been placed. */
export function renderBlankChooser(host: BoardHost, draft: Draft, blank: HandTile): TemplateResult {
  const { t } = host.view;
  const choose = (letter?: string): Promise<void> => nameBlank(host, draft, blank, letter);
  return html`
    <div class="chooser stack" role="dialog" aria-label=${t('chooseLetter')}>
      <div class="row">
        <div class="grow">${t('chooseLetter')}</div>
        <button class="link" @click=${() => choose()}>${t('takeBack')}</button>
      </div>
      <div class="alphabet" lang=${languageOfWords(host.view)}>
        ${[...draft.letters.upperCase].map(
          (letter) => html`<button @click=${() => choose(letter)}>${letter}</button>`,
        )}
      </div>
    </div>
  `;
}
