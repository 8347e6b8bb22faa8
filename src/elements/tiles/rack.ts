import { html, type TemplateResult } from 'lit';
import { ALPHABETS } from '../../alphabets/built-in.ts';
import { RACK_SIZE } from '../../games/tiles/layout.ts';
import { english } from '../../alphabets/en.ts';
import { MAX_EXCHANGES, tileValue } from '../../games/tiles/layout.ts';
import { box, button, classes } from '../shared/controls.ts';
import type { Drag } from '../shared/drag.ts';
import { cellElement, valueMark } from '../shared/grid.ts';
import { isShortcut } from '../shared/keys.ts';
import type { Stage } from '../shared/stage.ts';
import { dragTile } from './board-input.ts';
import type { Draft } from './draft.ts';
import type { HandTile } from './hand.ts';
import { rackText, squareName, tileText } from './labels.ts';

const slotElement = (stage: Stage, slot: number): HTMLElement | null =>
  stage.root.querySelector(`[data-slot="${slot}"]`);

function readRack(stage: Stage, { hand }: Draft): void {
  const { t, requests } = stage.view;
  requests.announce(rackText(t, hand.tiles.map(({ tile }) => tile).join('')));
}

export function nudge(stage: Stage, draft: Draft, tile: HandTile, step: number): void {
  draft.hand.moveToSlot(tile, draft.hand.tiles.indexOf(tile) + step);
  readRack(stage, draft);
}

export function drawRack(stage: Stage, draft: Draft, drag: Drag): TemplateResult {
  const { t, requests } = stage.view;
  const { hand, exchanging, picked } = draft;

  function tap(tile: HandTile): void {
    if (exchanging) {
      if (!exchanging.delete(tile)) exchanging.add(tile);
    } else if (tile.cell !== undefined) draft.takeBack(tile);
    else {
      draft.picked = tile === picked ? undefined : tile;
      requests.announce(draft.picked ? t('picked', tileText(t, tile.tile)) : t('unpicked'));
    }
    stage.repaint();
  }

  function useKey(event: KeyboardEvent, tile: HandTile, slot: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (isShortcut(event)) return;
    if (step) {
      if (event.shiftKey) nudge(stage, draft, tile, step);
      slotElement(stage, slot + step)?.focus();
    } else if (event.key === 'ArrowUp') cellElement(stage.root, draft.cursor)?.focus();
    else if (event.key === 'Escape' && (picked || exchanging)) draft.changed(t('unpicked'));
    else return;
    event.preventDefault();
  }

  const tiles = hand.tiles.map((each, slot) => {
    const { tile, cell } = each;
    const away = cell !== undefined;
    return html`<button
      class=${classes('tile', { away, blank: tile === '?' && !away })}
      part="tile"
      data-slot=${slot}
      tabindex=${slot ? -1 : 0}
      aria-label=${tileText(t, tile) + (away ? `, ${squareName(cell)}` : '')}
      aria-pressed=${!away && (exchanging?.has(each) ?? each === picked)}
      @click=${(event: MouseEvent) => drag.swallows(event) || tap(each)}
      @keydown=${(event: KeyboardEvent) => useKey(event, each, slot)}
      @pointerdown=${(event: PointerEvent) => away || dragTile(draft, drag, each, event)}
    >
      ${away || tile === '?' ? '' : [tile, valueMark(tileValue(tile, english))]}
    </button>`;
  });
  return html`<div class="rack" role="toolbar" aria-label=${t('rack')}>${tiles}</div>`;
}

export function drawActions(stage: Stage, draft: Draft): TemplateResult {
  const { t, requests } = stage.view;
  const { hand, exchanging, preview } = draft;
  const { bag, exchanges } = draft.table.position;
  const left = MAX_EXCHANGES - exchanges;
  const commit = (label: string, disabled: boolean): TemplateResult =>
    button(label, () => draft.commit(), { kind: 'primary', disabled });

  function beginExchange(): void {
    hand.recall();
    draft.changed();
    draft.exchanging = new Set();
    requests.announce((draft.notice = t('chooseTiles', left)));
    stage.afterPaint(() => slotElement(stage, 0)?.focus());
  }

  function shuffle(): void {
    hand.shuffle();
    readRack(stage, draft);
  }

  const points = preview && 'points' in preview ? ` +${preview.points}` : '';
  return exchanging
    ? box(
        'bar row even',
        button(t('cancel'), () => draft.changed(t('unpicked'))),
        commit(`${t('exchange')} ${exchanging.size}`, !exchanging.size),
      )
    : box(
        'bar row even',
        hand.placed.length
          ? button(t('recall'), () => draft.recall())
          : button(t('shuffle'), shuffle),
        button(t('exchange'), beginExchange, { disabled: !left || bag.length < RACK_SIZE }),
        commit(t('play') + points, !hand.placed.length || !!hand.unnamedBlank),
      );
}

/** Asks for the letter of a blank that has just been placed. */
export function drawBlankChooser(stage: Stage, draft: Draft, blank: HandTile): TemplateResult {
  const { t } = stage.view;
  const cell = blank.cell as number;

  function choose(letter?: string): void {
    if (letter) {
      blank.letter = letter.toLowerCase();
      draft.changed(`${tileText(t, blank.letter)}.`);
    } else draft.takeBack(blank);
    const next = letter ? draft.openSquareFrom(cell) : cell;
    stage.afterPaint(() => cellElement(stage.root, next ?? cell)?.focus());
  }

  function useKey(event: KeyboardEvent): void {
    const { key } = event;
    if (isShortcut(event) || !/^([a-z]|Escape)$/i.test(key)) return;
    choose(key === 'Escape' ? undefined : key);
    event.preventDefault();
  }

  return html`<div
    class="chooser stack"
    role="dialog"
    aria-label=${t('chooseLetter')}
    @keydown=${useKey}
  >
    ${box(
      'row',
      box('grow', t('chooseLetter')),
      button(t('cancel'), () => choose(), { kind: 'link' }),
    )}
    ${box(
      'alphabet',
      [...ALPHABETS.en.upperCase].map((letter) => button(letter, () => choose(letter))),
    )}
  </div>`;
}
