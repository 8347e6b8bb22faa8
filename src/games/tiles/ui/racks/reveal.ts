import { html, nothing, type TemplateResult } from 'lit';
import { lettersOf } from '../../../../records/letters.ts';
import { positionOf } from '../../../../records/positions.ts';
import type { GameRecord } from '../../../../records/record.ts';
import type { Surroundings } from '../../../../screens/board/game-ui.ts';
import { renderGrid, type Grid } from '../../../../screens/board/grid.ts';
import { renderStatus } from '../../../../screens/board/status.ts';
import { renderSurface } from '../../../../screens/board/surface.ts';
import { Controller, type BoardHost } from '../../../../screens/shared/controller.ts';
import { classes } from '../../../../screens/shared/rendering.ts';
import { languageOfWords } from '../../../../screens/shared/word-language.ts';
import type { State } from '../../../../session/state.ts';
import type { TilePosition } from '../../types.ts';
import { animateTiles } from '../animate.ts';
import { tileGrid, tileLook } from '../board.ts';
import { squareName } from '../labels.ts';
import { renderPlay } from './result.ts';
import {
  boardWithOwn,
  gradeOf,
  isTheTop,
  ownTiles,
  renderMarks,
  topText,
  verdictText,
  type RackTurn,
} from './turns.ts';

const ignore = (): void => {};

/** The end of a turn: the player's play beside the top, and then the top landing. They set the pace. */
export class Reveal extends Controller<{ showsTop: boolean }, BoardHost> {
  #record: GameRecord;
  #turn: RackTurn;
  #board: string;
  #isLast: boolean;
  #done: () => void;

  /** Shows the record's last turn, and calls `done` when the reader goes on. */
  constructor(host: BoardHost, record: GameRecord, done: () => void) {
    const turn = record.moves.at(-1) as RackTurn;
    super(host, { showsTop: isTheTop(turn) || !turn.words.length });
    this.#record = record;
    this.#turn = turn;
    const { board, rack } = positionOf(record) as TilePosition;
    this.#board = board;
    this.#isLast = !rack;
    this.#done = done;
    if (host.renderRoot.activeElement) void this.focusAfterUpdate('.reveal .primary');
    void this.#animate();
  }

  render(view: State, { tools, note: _, ...around }: Surroundings = {}): TemplateResult {
    const { t } = view;
    const turn = this.#turn;
    const { showsTop } = this.state;
    const grade = gradeOf(turn);
    const isCheered = grade === 'beat' || grade === 'matched';
    const isOwnGone = turn.words.length && !isTheTop(turn);
    const note = showsTop ? t(isOwnGone ? 'topShown' : 'topStays') : t('yoursShown');
    const onward = this.#isLast ? 'seeResult' : 'nextRack';
    const card = (name: string, play: RackTurn['top'], looks: object): TemplateResult => html`
      <p class=${classes('turn-card', { ...looks })}>
        <span class="caption">${name}</span> ${renderPlay(this.host, this.#record, play)}
      </p>
    `;
    return renderSurface({
      ...around,
      kind: `reveal ${around.kind}`,
      viewport: { kind: 'viewport', inert: true, onScroll: ignore },
      board: renderGrid(this.#grid(view)),
      overlay: html`
        ${around.overlay}
        ${isCheered ? html`<p class="cheer strong ${grade}" aria-hidden="true">${verdictText(t, turn)}</p>` : nothing}
      `,
      below: html`
        <div class="bar">${renderStatus(view, verdictText(t, turn), 'strong', note)}</div>
        <div class="turn-cards ${view.rival ? 'versus' : ''}">
          ${card(t('you'), turn, { shown: !showsTop, cheered: isCheered })}
          ${view.rival ? card(t('friend'), view.rival.moves[this.#record.moves.length - 1], {}) : nothing}
          ${card(t('top'), turn.top, { shown: showsTop })}
        </div>
        <div class="bar row even">
          <button class="primary" data-focus @click=${() => this.#goOn()}>
            ${t(showsTop ? onward : 'showTop')}
          </button>
        </div>
        <div class="bar">
          <div class="grow">${renderMarks(t, this.#record, this.#record.moves.length - 1)}</div>
          ${tools}
        </div>
      `,
    });
  }

  #goOn(): void {
    if (this.state.showsTop) return this.#done();
    const { t } = this.host.view;
    this.setState({ showsTop: true });
    this.host.announce(`${topText(t, this.#turn)} ${t('topShown')}`);
    void this.#animate(false);
  }

  async #animate(cheers = true): Promise<void> {
    await this.host.updateComplete;
    animateTiles(this.host.renderRoot, this.state.showsTop ? this.#turn.changes : [], cheers);
  }

  /** Made of cells, as in play, so that nothing shifts and the top's tiles can land one by one. */
  #grid(view: State): Grid {
    const { t } = view;
    const { showsTop } = this.state;
    const turn = this.#turn;
    const letters = lettersOf(this.#record);
    const options = { label: t('board'), lang: languageOfWords(view), letters, t };
    const grid = showsTop
      ? tileGrid(this.#board, { ...options, move: turn })
      : tileGrid(boardWithOwn(this.#board, turn), options);
    for (const { cell, letter } of showsTop ? [] : ownTiles(turn)) {
      grid.cells[cell] = tileLook(letter, letters, { pending: true });
    }
    const handlers = { onKey: ignore, onClick: ignore, onPointerDown: ignore, onFocus: ignore };
    return { ...grid, input: { ...handlers, cursor: -1, basis: this, describe: squareName } };
  }
}
