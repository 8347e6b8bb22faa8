import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../../i18n/translator.ts';
import { classes } from '../../../screens/shared/rendering.ts';
import type { BoardHost } from '../../../screens/shared/controller.ts';
import type { Drag } from '../../../screens/board/drag.ts';
import { cellElement } from '../../../screens/board/grid.ts';
import { isShortcut } from '../../../screens/board/keys.ts';
import { BLANK, tileValue } from '../layout.ts';
import { dragTile } from './board-input.ts';
import type { Draft } from './draft.ts';
import { unnamedBlank, type HandTile } from './hand.ts';
import { squareName, tileText } from './labels.ts';
import { languageOfWords } from '../../../screens/shared/word-language.ts';

function tap(draft: Draft, tile: HandTile): void {
  if (draft.state.exchanging) draft.toggleForExchange(tile);
  else if (tile.cell !== undefined) draft.takeBack(tile);
  else draft.pick(tile.id === draft.state.picked ? undefined : tile);
}

function useKey({ renderRoot }: BoardHost, draft: Draft, slot: number, event: KeyboardEvent): void {
  const { hand, cursor, exchanging, passing } = draft.state;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (isShortcut(event)) return;
  if (step) {
    if (event.shiftKey) draft.moveToSlot(hand[slot], slot + step);
    renderRoot.querySelector<HTMLElement>(`[data-slot="${slot + step}"]`)?.focus();
  } else if (event.key === 'ArrowUp') cellElement(renderRoot, cursor)?.focus();
  else if (event.key === 'Escape' && (draft.pickedTile || exchanging || passing)) draft.unpick();
  else return;
  event.preventDefault();
}

const valueMark = (value: number): TemplateResult | '' =>
  value ? html`<small class="value" aria-hidden="true"> ${value}</small>` : '';

export function renderRack(host: BoardHost, draft: Draft, drag: Drag): TemplateResult {
  const { t } = host.view;
  const { letters } = draft;
  const lang = languageOfWords(host.view);
  const { hand, exchanging, picked, rackCursor } = draft.state;
  const tiles = hand.map((each, slot) => {
    const { id, tile, cell } = each;
    const away = cell !== undefined;
    return html`
      <button
        class=${classes('tile', { away, blank: tile === BLANK && !away })}
        part="tile"
        data-repeats
        data-slot=${slot}
        tabindex=${slot === rackCursor ? 0 : -1}
        aria-label=${tileText(t, tile, letters) + (away ? `, ${squareName(cell)}` : '')}
        aria-pressed=${!away && (exchanging?.includes(id) ?? id === picked)}
        @click=${(event: MouseEvent) => drag.isAfterDrop(event) || tap(draft, each)}
        @keydown=${(event: KeyboardEvent) => useKey(host, draft, slot, event)}
        @pointerdown=${(event: PointerEvent) => dragTile(draft, drag, each, event, () => tap(draft, each))}
        @focus=${() => draft.setState({ rackCursor: slot })}
      >
        ${away || tile === BLANK ? nothing : html`<span lang=${lang}>${tile}</span>${valueMark(tileValue(tile, letters))}`}
      </button>
    `;
  });
  return html`<div class="rack" role="toolbar" aria-label=${t('rack')}>${tiles}</div>`;
}

const renderExchange = (t: Translate, draft: Draft): TemplateResult => html`
  <button
    class="explains"
    aria-disabled=${!!draft.exchangeFault}
    title=${draft.exchangeFault ?? nothing}
    @click=${() => draft.beginExchange()}
  >
    ${t('exchange')}
  </button>
`;

export function renderActions({ view: { t } }: BoardHost, draft: Draft): TemplateResult {
  const { hand, exchanging, passing, preview, position } = draft.state;
  // After a click the keys go back to the board. Enter on a button leaves the focus on that.
  const thenType =
    (action: () => void) =>
    (click: MouseEvent): void => {
      action();
      if (click.detail) draft.moveTo(undefined, { preventScroll: true });
    };
  if (passing) {
    return html`
      <div class="bar row even">
        <button @click=${thenType(() => draft.unpick())}>${t('keepLooking')}</button>
        <button class="primary" @click=${() => draft.pass()}>${t('pass')}</button>
      </div>
    `;
  }
  if (exchanging) {
    return html`
      <div class="bar row even">
        <button @click=${thenType(() => draft.unpick())}>${t('keepTiles')}</button>
        <button
          class="primary"
          aria-disabled=${!exchanging.length}
          @click=${thenType(() => draft.commit())}
        >
          ${`${t('exchange')} ${exchanging.length}`}
        </button>
      </div>
    `;
  }
  const laid = draft.placement.length > 0;
  const points = preview && 'points' in preview ? ` +${preview.points}` : '';
  return html`
    <div class="bar row even">
      <button
        ?data-repeats=${!laid}
        @click=${thenType(() => (laid ? draft.recall() : draft.shuffle()))}
      >
        ${t(laid ? 'recall' : 'shuffle')}
      </button>
      ${position.racks ? html`<button @click=${() => draft.beginPass()}>${t('pass')}</button>` : renderExchange(t, draft)}
      <button
        class="primary"
        aria-disabled=${!laid || !!unnamedBlank(hand)}
        @click=${thenType(() => draft.commit())}
      >
        ${t('play') + points}
      </button>
    </div>
  `;
}
