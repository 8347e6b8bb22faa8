import { html, type TemplateResult } from 'lit';
import { scoreText } from '../../../i18n/phrases.ts';
import { lettersInPlay, withOpenGame, type State } from '../../../session/state.ts';
import { classes, range, rememberLast } from '../../../screens/shared/rendering.ts';
import { Controller, type BoardHost } from '../../../screens/shared/controller.ts';
import { Drag } from '../../../screens/board/drag.ts';
import type { MoveInput, PlayMove, Puzzle, Surroundings } from '../../../screens/board/game-ui.ts';
import { cellElement, cellOf, renderGrid, type Grid } from '../../../screens/board/grid.ts';
import { guidedGrid, nearestShown } from '../../../screens/board/guide.ts';
import { cellAfterKey, isShortcut, letterReader, readingFor } from '../../../screens/board/keys.ts';
import { renderStatus } from '../../../screens/board/status.ts';
import type { Outcome } from '../../move.ts';
import { soloDefinition } from '../definition.ts';
import { isAcross, stateOf, swapGrid, wordsThrough } from './board.ts';
import { explainFirstStuck, explainTooRare } from './remarks.ts';
import type { SoloOutcome, SoloPosition } from '../types.ts';
import { renderSurface } from '../../../screens/board/surface.ts';
import { languageOfWords, markWords } from '../../../screens/shared/word-language.ts';

const SIDE = soloDefinition.side;

interface SwapState extends Puzzle<SoloPosition, SoloOutcome> {
  cursor: number;
  /** The first letter of the swap. */
  picked?: number;
  /** Why the last key did nothing. */
  notice?: string;
  hint?: { text: string; cells: number[] };
}

/** Takes Sóló's swaps by tap, click, mouse drag and keyboard. */
export class SwapInput
  extends Controller<SwapState, BoardHost>
  implements MoveInput<SoloPosition, SoloOutcome>
{
  #play: PlayMove;
  #drag: Drag;
  #gridOf = rememberLast((position: SoloPosition, theme?: string[]) =>
    swapGrid(position, { theme }),
  );
  #readLetter = letterReader(lettersInPlay(this.host.view));

  constructor(
    host: BoardHost,
    puzzle: Puzzle<SoloPosition, SoloOutcome>,
    play: PlayMove,
    signal: AbortSignal,
  ) {
    super(host, { ...puzzle, cursor: puzzle.guide?.marked[0] ?? 0 });
    this.#play = play;
    this.#drag = new Drag(host, signal);
  }

  setPuzzle({ position, last, guide }: Puzzle<SoloPosition, SoloOutcome>): void {
    const cursor = guide?.marked[0] ?? this.state.cursor;
    this.setState({ position, last, guide, cursor, hint: undefined });
    if (!this.#isFree(this.state.picked ?? -1)) this.setState({ picked: undefined });
  }

  showHint(outcome: Outcome | undefined): void {
    const { t } = this.host.view;
    const cells = outcome?.changes.map(({ cell }) => cell) ?? [];
    const text = outcome ? `${t('hint')}: ${scoreText(t, outcome)}` : t('noHint');
    this.setState({ hint: { text, cells }, picked: undefined, notice: undefined });
    this.host.announce([text, ...cells.map((cell) => this.#describe(cell))].join('. '));
  }

  render(view: State, { note, tools, ...around }: Surroundings = {}): TemplateResult {
    return renderSurface({
      ...around,
      board: renderGrid(guidedGrid(this.#grid(), this.state.guide, view.t)),
      overlay: [around.overlay, this.#drag.render()],
      below: html`<div class="bar">${this.#renderStatus(view, note)} ${tools}</div>
        ${around.below}`,
    });
  }

  #renderStatus(view: State, note?: unknown): TemplateResult {
    const { t } = view;
    const { notice, hint, last, position } = this.state;
    const message = notice ?? hint?.text;
    if (message) return renderStatus(view, message, 'strong', note);
    if (!last) return renderStatus(view, t('pickTwo'), 'muted', note);
    const tooRare = explainTooRare(t, last);
    const hasScored = last.words.length > 0;
    // A word that was too rare stands in the place of "No word".
    const headline = (!hasScored && tooRare) || scoreText(t, last);
    // The explanation takes the note's line, which a warning of lost games must keep.
    const explanation =
      !view.unsaved && ((hasScored && tooRare) || explainFirstStuck(t, last, position));
    if (!explanation) return renderStatus(view, headline, 'strong', note);
    return html`
      <div class="explained grow">
        <p>
          <b class="strong">${markWords(view, headline.replace(/\.?$/, '.'))}</b>
          ${markWords(view, explanation)}
        </p>
      </div>
    `;
  }

  #grid(): Grid {
    const { t } = this.host.view;
    const { position, cursor, picked, hint } = this.state;
    const aimed = cellOf(this.#drag.state.carried?.over);
    const theme = withOpenGame(this.host.view).record?.deal.special?.words;
    const grid = this.#gridOf(position, theme);
    const cells = [...grid.cells];
    for (const cell of [picked ?? -1, aimed, ...(hint?.cells ?? [])].filter((each) => each >= 0)) {
      const look = grid.cells[cell];
      const kind = classes(look.kind, {
        picked: cell === picked,
        aimed: cell === aimed && this.#isFree(cell),
        hinted: hint?.cells.includes(cell),
      });
      cells[cell] = { ...look, kind, selected: cell === picked };
    }
    return {
      ...grid,
      label: t('board'),
      lang: languageOfWords(this.host.view),
      cells,
      input: {
        cursor,
        basis: t,
        describe: (cell) => this.#describe(cell),
        onKey: (event) => {
          if (!isShortcut(event) && this.#useKey(event)) event.preventDefault();
        },
        onClick: (cell, event) => {
          if (!this.#drag.isAfterDrop(event)) this.#pick(cell);
        },
        onPointerDown: (cell, event) => this.#press(cell, event),
        onFocus: (cell) => {
          if (cell !== this.state.cursor) this.setState({ cursor: cell, notice: undefined });
        },
      },
    };
  }

  #isFree(cell: number): boolean {
    return cell >= 0 && stateOf(this.state.position, cell) === 'free';
  }

  #describe(cell: number): string {
    const { t } = this.host.view;
    const { position } = this.state;
    return [
      position.board[cell],
      t('row', Math.floor(cell / SIDE) + 1),
      t('column', (cell % SIDE) + 1),
      t(stateOf(position, cell)),
      ...wordsThrough(position, cell).map(
        (word) => `${t(isAcross(word) ? 'across' : 'down')} ${word.text}`,
      ),
    ].join(', ');
  }

  #pick(cell: number): void {
    const { host } = this;
    const { t } = host.view;
    const { picked, position } = this.state;
    if (!this.#isFree(cell)) return host.announce(this.#describe(cell));
    this.setState({ picked: picked === undefined ? cell : undefined, notice: undefined });
    if (picked === undefined) host.announce(t('picked', position.board[cell]));
    else if (picked === cell) host.announce(t('unpicked'));
    else this.attempt(this.#play({ from: picked, to: cell }));
  }

  #press(cell: number, event: PointerEvent): void {
    // A finger that moves is scrolling the page.
    if (event.pointerType !== 'mouse' || !this.#isFree(cell)) return;
    this.#drag.begin(event, this.state.position.board[cell], {
      onTap: () => this.#pick(cell),
      onLift: () => this.setState({ picked: cell }),
      onDrop: (over) => {
        const to = cellOf(over);
        // A click that slipped a little is still a pick.
        if (to === cell) return;
        if (this.#isFree(to)) this.#pick(to);
        else this.setState({ picked: undefined });
      },
    });
  }

  /** True if the key was one of the game's. */
  #useKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const { view } = this.host;
    const { position, cursor, picked, guide } = this.state;
    const letter = this.#readLetter(event);
    const next = cellAfterKey(event, cursor, SIDE);
    const reading = readingFor(key, view, cursor, {
      side: SIDE,
      guide,
      score: position.score,
      nameColumn: (column) => column + 1,
      describeCell: (cell) =>
        position.board[cell] + (this.#isFree(cell) ? '' : ` ${view.t(stateOf(position, cell))}`),
    });
    if (reading) this.host.announce(reading);
    else if (next !== undefined) this.#moveTo(nearestShown(guide, next, SIDE));
    else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) this.#pick(cursor);
    } else if (key === 'Escape' && picked !== undefined) this.#pick(picked);
    else if (letter && lettersInPlay(view).upperCase.includes(letter)) this.#jumpTo(letter);
    else if (letter) this.#notify(view.t('foreignKey', letter));
    else return letter === '';
    return true;
  }

  #notify(notice: string): void {
    this.setState({ notice });
    this.host.announce(notice);
  }

  #moveTo(cell: number): void {
    cellElement(this.host.renderRoot, cell)?.focus();
  }

  /** Moves the cursor to the next free copy of a letter. */
  #jumpTo(letter: string): void {
    const { position, cursor } = this.state;
    const { board } = position;
    const next = range(board.length)
      .map((step) => (cursor + 1 + step) % board.length)
      .find((cell) => board[cell] === letter && this.#isFree(cell));
    if (next === undefined) this.#notify(this.host.view.t('noneFree', letter));
    else this.#moveTo(next);
  }
}
