import { html, nothing, type TemplateResult } from 'lit';
import { scoreText } from '../../../i18n/phrases.ts';
import type { Translate } from '../../../i18n/translator.ts';
import type { GameRecord } from '../../../records/record.ts';
import type { State } from '../../../session/state.ts';
import { classes, rememberLast } from '../../../screens/shared/rendering.ts';
import type { BoardHost } from '../../../screens/shared/controller.ts';
import { Drag } from '../../../screens/board/drag.ts';
import type { MoveInput, PlayMove, Puzzle, Surroundings } from '../../../screens/board/game-ui.ts';
import { cellOf, renderGrid, type CellLook, type Grid } from '../../../screens/board/grid.ts';
import { guidedGrid } from '../../../screens/board/guide.ts';
import { iconButton, LEFT_ICON, RIGHT_ICON } from '../../../screens/shared/icon-button.ts';
import { renderStatus } from '../../../screens/board/status.ts';
import type { Outcome } from '../../move.ts';
import { RACK_SIZE } from '../layout.ts';
import { renderBlankChooser } from './blank-chooser.ts';
import { BoardInput } from './board-input.ts';
import { tileGrid, tileLook } from './board.ts';
import { Draft } from './draft.ts';
import { tileAt, unnamedBlank } from './hand.ts';
import { renderActions, renderRack } from './rack.ts';
import { rackText } from './labels.ts';
import { Reveal } from './racks/reveal.ts';
import { renderMarks, turnText } from './racks/turns.ts';
import type { TilePosition } from '../types.ts';
import { renderSurface } from '../../../screens/board/surface.ts';
import { languageOfWords } from '../../../screens/shared/word-language.ts';

const ZOOM_OUT_ICON = 'M15 15a7 7 0 1 0-.1.1L21 21M7 10h6';
const ZOOM_IN_ICON = `${ZOOM_OUT_ICON}m-3-3v6`;

const turnKey = ({ id, moves }: GameRecord): string => `${id} ${moves.length}`;

/** Tile solitaire in play: the board, the preview, the rack and its buttons. */
export class TileInput implements MoveInput<TilePosition> {
  #host: BoardHost;
  #draft: Draft;
  #drag: Drag;
  #boardInput: BoardInput;
  /** In racks, it stands between a move and the next rack. */
  #reveal?: Reveal;
  #gridOf = rememberLast((board: string, move: Outcome | undefined, t: Translate) =>
    tileGrid(board, { label: t('board'), letters: this.#draft.letters, move, t }),
  );

  constructor(host: BoardHost, puzzle: Puzzle<TilePosition>, play: PlayMove, signal: AbortSignal) {
    this.#host = host;
    this.#draft = new Draft(host, puzzle, play);
    this.#drag = new Drag(host, signal);
    this.#boardInput = new BoardInput(host, this.#draft, this.#drag);
    const { record } = puzzle;
    if (record && host.view.preferences.revealing === turnKey(record)) this.#setReveal(record);
  }

  setPuzzle(puzzle: Puzzle<TilePosition>): void {
    const { record, last } = puzzle;
    const isFresh = record?.racks && last && last === this.#host.view.landed;
    this.#draft.setPuzzle(puzzle);
    this.#setReveal(isFresh ? record : undefined);
  }

  /** Shows a record's last turn, or none. An interrupted reader comes back to it. */
  #setReveal(record?: GameRecord): void {
    if (!record && !this.#reveal) return;
    this.#reveal = record && new Reveal(this.#host, record, () => this.#showNextRack());
    // The store may still be telling of the move, and takes no command until it has.
    queueMicrotask(() => this.#host.store.prefer({ revealing: record && turnKey(record) }));
  }

  #showNextRack(): void {
    const { t } = this.#host.view;
    this.#setReveal();
    this.#host.requestUpdate();
    this.#host.announce(`${this.#status().text} ${rackText(t, this.#draft.state.position.rack)}`);
  }

  showHint(outcome: Outcome | undefined): void {
    this.#setReveal();
    this.#draft.showHint(outcome);
  }

  render(view: State, { note, tools, ...around }: Surroundings = {}): TemplateResult {
    if (this.#reveal) return this.#reveal.render(view, { ...around, tools });
    const { t } = view;
    const host = this.#host;
    const draft = this.#draft;
    const { last, hand, guide, position } = draft.state;
    const blank = unnamedBlank(hand);
    const kind = classes('viewport', { zoomed: draft.zoom.state.zoomed });
    void draft.zoom.keepPlace();
    return renderSurface({
      ...around,
      onKey: this.#boardInput.onTyping,
      viewport: { kind, inert: !!blank, onScroll: draft.zoom.noteScroll },
      board: renderGrid(guidedGrid(this.#grid(), guide, t)),
      overlay: html`
        ${around.overlay} ${blank ? renderBlankChooser(host, draft, blank) : nothing}
        ${last?.changes.length === RACK_SIZE && !position.racks ? html`<p class="cheer strong">${t('allSeven')}</p>` : nothing}
        ${this.#drag.render()}
      `,
      below: html`
        ${renderRack(host, draft, this.#drag)} ${renderActions(host, draft)}
        ${this.#renderStatus(draft.blankText || note)} ${guide ? nothing : this.#renderTools(tools)}
        ${around.below}
      `,
    });
  }

  #renderTools(tools: unknown): TemplateResult {
    const { store, view } = this.#host;
    const { t } = view;
    const { zoom, placement } = this.#draft;
    const { position, cursor, record } = this.#draft.state;
    const { zoomed } = zoom.state;
    return html`
      <div class="bar">
        <div class="grow">
          ${record?.racks ? renderMarks(t, record, record.moves.length) : nothing}
          <button class="link bag" @click=${() => store.open({ name: 'reference', position })}>
            <span>${position.racks ? '' : t('bag', position.bag.length)}</span>
            <span>${t('twoLetterWords')}</span>
          </button>
        </div>
        ${iconButton({
          icon: zoomed ? ZOOM_OUT_ICON : ZOOM_IN_ICON,
          label: t('zoom'),
          pressed: zoomed,
          onClick: () => zoom.set(!zoomed, placement[0]?.cell ?? cursor, placement),
        })}
        ${tools}
      </div>
    `;
  }

  /** The board, with what the play in the making adds to the few squares that it touches. */
  #grid(): Grid {
    const { t } = this.#host.view;
    const { placement } = this.#draft;
    const { position, last, cursor, preview, refused } = this.#draft.state;
    const grid = this.#gridOf(position.board, last, t);
    const unknownWords = (preview && 'refused' in preview && preview.unknown) || [];
    const misplaced = refused && !unknownWords.length ? placement.map(({ cell }) => cell) : [];
    const unknown = [...unknownWords.flatMap(({ cells }) => cells), ...misplaced];
    const aimed = cellOf(this.#drag.state.carried?.over);
    const touched = [cursor, aimed, ...placement.map(({ cell }) => cell), ...unknown];
    const cells = grid.cells.map((look, cell) =>
      touched.includes(cell)
        ? this.#draftLook(look, cell, { unknown: unknown.includes(cell), aimed: cell === aimed })
        : look,
    );
    return {
      ...grid,
      cells,
      lang: languageOfWords(this.#host.view),
      input: this.#boardInput.handlers,
    };
  }

  #draftLook(look: CellLook, cell: number, marks: { unknown: boolean; aimed: boolean }): CellLook {
    const draft = this.#draft;
    const { hand, picked, down } = draft.state;
    const tile = tileAt(hand, cell);
    const selected = !!tile && tile.id === picked;
    const open = draft.isOpen(cell);
    const cursor = cell === draft.state.cursor && !tile;
    const base = tile ? tileLook(tile.letter, draft.letters, { pending: true }) : look;
    const kind = classes(base.kind, {
      unknown: marks.unknown,
      picked: selected,
      aimed: open && marks.aimed,
      cursor,
      down: cursor && down,
    });
    return { ...base, kind, selected };
  }

  #status(): { text: string; tone: 'muted' | 'bad' | 'strong' } {
    const { t } = this.#host.view;
    const { previewText, placement } = this.#draft;
    const { notice, preview, refused, position, last, record } = this.#draft.state;
    if (notice) return { text: notice, tone: 'muted' };
    if (preview && 'refused' in preview) {
      return { text: previewText, tone: preview.unknown || refused ? 'bad' : 'muted' };
    }
    if (preview || placement.length) return { text: previewText, tone: 'strong' };
    if (record?.racks) return { text: turnText(t, record), tone: 'muted' };
    if (last)
      return { text: last.words.length ? scoreText(t, last) : t('exchange'), tone: 'muted' };
    return { text: position.words.length ? '' : t('offTheStar'), tone: 'muted' };
  }

  #renderStatus(note?: unknown): TemplateResult {
    const { t } = this.#host.view;
    const draft = this.#draft;
    const { pickedTile } = draft;
    const { text, tone } = this.#status();
    const movable = pickedTile && pickedTile.cell === undefined && !this.#drag.state.carried;
    const moveBy = (step: number): void => {
      if (pickedTile) draft.moveToSlot(pickedTile, draft.state.hand.indexOf(pickedTile) + step);
    };
    return html`
      <div class="bar preview">
        ${renderStatus(this.#host.view, text, tone, note)}
        ${
          movable
            ? [
                iconButton({ icon: LEFT_ICON, label: t('moveLeft'), onClick: () => moveBy(-1) }),
                iconButton({ icon: RIGHT_ICON, label: t('moveRight'), onClick: () => moveBy(1) }),
              ]
            : nothing
        }
      </div>
    `;
  }
}
