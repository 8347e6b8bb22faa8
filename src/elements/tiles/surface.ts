import { html, type TemplateResult } from 'lit';
import { moveText } from '../../i18n/phrases.ts';
import type { Outcome } from '../../games/move.ts';
import { RACK_SIZE } from '../../games/tiles/layout.ts';
import { tilesInfoScreen } from '../screens/tiles-info.ts';
import { box, classes, iconButton, ICONS, link, paragraph } from '../shared/controls.ts';
import { Drag } from '../shared/drag.ts';
import { cellOf, drawGrid, type CellLook, type GridInput } from '../shared/grid.ts';
import { rememberLast } from '../shared/remember-last.ts';
import type { Stage, Surface, Table } from '../shared/stage.ts';
import type { View } from '../view.ts';
import { boardInput } from './board-input.ts';
import { tileGrid, tileLook } from './board.ts';
import { Draft } from './draft.ts';
import { drawActions, drawBlankChooser, drawRack, nudge } from './rack.ts';

/** Tile solitaire in play: the board, the preview, the rack and its buttons. */
export class TileSurface implements Surface {
  #stage: Stage;
  #draft: Draft;
  #drag: Drag;
  #input: Omit<GridInput, 'cursor' | 'basis'>;
  #gridOf = rememberLast(tileGrid);

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#draft = new Draft(stage);
    this.#drag = new Drag(stage);
    this.#input = boardInput(stage, this.#draft, this.#drag);
  }

  draw(view: View, table: Table): TemplateResult {
    const { t } = view;
    const stage = this.#stage;
    const draft = this.#draft;
    draft.follow(table);
    const { position, last, tools } = table;
    const { zoomed, cursor, hand } = draft;
    const blank = hand.unnamedBlank;
    const grid = this.#gridOf(position, last, t);
    const cells = this.#dressAll(grid.cells);
    return box(
      'surface',
      html`<div class=${classes('viewport', { zoomed })} ?inert=${!!blank}>
        ${drawGrid({ ...grid, cells, label: t('board'), input: { ...this.#input, cursor, basis: [t, position] } })}
      </div>`,
      blank && drawBlankChooser(stage, draft, blank),
      this.#drawStatus(view),
      drawRack(stage, draft, this.#drag),
      drawActions(stage, draft),
      box(
        'bar',
        box(
          'grow',
          link(t('bag', position.bag.length), () => stage.open(tilesInfoScreen(stage, position))),
        ),
        iconButton(zoomed ? ICONS.zoomOut : ICONS.zoomIn, t('zoom'), () => draft.zoom(!zoomed), {
          pressed: zoomed,
        }),
        tools,
      ),
      paragraph(last?.changes.length === RACK_SIZE && t('allSeven'), 'cheer strong'),
      this.#drag.ghost,
    );
  }

  suggest(outcome?: Outcome): void {
    const draft = this.#draft;
    const { t } = this.#stage.view;
    draft.hand.recall();
    for (const tile of outcome?.changes ?? []) draft.hand.placeLetter(tile);
    draft.changed(outcome ? `${t('hint')}:` : t('noHint'));
    if (!outcome) draft.notice = t('noHint');
  }

  /** The board's squares, with what the play in the making adds to the few that it touches. */
  #dressAll(looks: CellLook[]): CellLook[] {
    const { hand, cursor, preview } = this.#draft;
    const words = (preview && 'refused' in preview && preview.unknown) || [];
    const unknown = words.flatMap(({ cells }) => cells);
    const placed = hand.placement.map(({ cell }) => cell);
    const touched = [cursor, cellOf(this.#drag.over), ...placed, ...unknown];
    return looks.map((look, cell) =>
      touched.includes(cell) ? this.#dress(look, cell, unknown.includes(cell)) : look,
    );
  }

  #dress(look: CellLook, cell: number, unknown: boolean): CellLook {
    const draft = this.#draft;
    const tile = draft.hand.at(cell);
    const selected = !!tile && tile === draft.picked;
    const open = draft.isOpen(cell);
    const cursor = cell === draft.cursor && open && !tile;
    const { kind, letter, value } = tile ? tileLook(tile.letter, { pending: true }) : look;
    return {
      kind: classes(kind, {
        unknown,
        picked: selected,
        aimed: open && cell === cellOf(this.#drag.over),
        cursor,
        down: cursor && draft.down,
      }),
      letter,
      value,
      selected,
    };
  }

  #drawStatus({ t }: View): TemplateResult {
    const draft = this.#draft;
    const { preview, picked, notice, previewText, hand, table } = draft;
    const opening = table.position.words[0] ? '' : t('offTheStar');
    const played = hand.placed.length ? '' : table.last ? moveText(t, table.last) : opening;
    const kind =
      notice || !preview
        ? 'muted'
        : 'refused' in preview
          ? preview.unknown
            ? 'bad'
            : 'muted'
          : 'strong';
    const step = (icon: string, label: string, by: number): TemplateResult | '' =>
      picked && picked.cell === undefined && !this.#drag.ghost
        ? iconButton(icon, label, () => nudge(this.#stage, draft, picked, by))
        : '';
    return box(
      'bar',
      box(
        'status grow',
        paragraph(notice || previewText || played, kind),
        paragraph(table.note, 'muted'),
      ),
      step(ICONS.left, t('moveLeft'), -1),
      step(ICONS.right, t('moveRight'), 1),
    );
  }
}
