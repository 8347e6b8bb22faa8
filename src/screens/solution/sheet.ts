import { html, nothing, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import { BOARD_SIZE, drawBoard, hasLetters } from '../../engine/drawing/board.ts';
import type { Outcome } from '../../games/move.ts';
import { cellNamesOf } from '../../games/notation.ts';
import { pointsOf } from '../../games/position.ts';
import { GAMES } from '../../games/registry.ts';
import { joined } from '../../i18n/phrases.ts';
import { positionOf } from '../../records/positions.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { classes } from '../shared/rendering.ts';
import type { Host } from '../shared/controller.ts';
import { moveName } from '../board/game-ui.ts';
import { Stepper } from '../shared/stepper.ts';
import { markWords } from '../shared/word-language.ts';
import { uiOf } from '../game-uis.ts';

type Solution = Pick<GameRecord, 'game' | 'deal' | 'racks'> & { moves: Outcome[] };

/** A solution and its list of moves. A screen steps through it, and paper gets the whole boards. */
export class SolutionSheet {
  #host: Host;
  #solution: Solution;
  /** Absent where no move scores. */
  #stepper?: Stepper;
  /** The deal, unless its board starts empty, and the solved board. */
  #drawings: string[];

  constructor(host: Host, solution: Solution, letters: Letters) {
    this.#host = host;
    this.#solution = solution;
    if (solution.moves.length) this.#stepper = new Stepper(host, solution, letters);
    this.#drawings = [positionOf(solution, 0), positionOf(solution)]
      .filter(hasLetters)
      .map((position) => drawBoard(position, letters, solution.deal.special?.words));
  }

  render(view: State): TemplateResult {
    const { t } = view;
    const { moves } = this.#solution;
    const stepper = this.#stepper;
    if (!stepper) return html`<p>${t('noHint')}</p>`;
    const box = `0 0 ${BOARD_SIZE + 1} ${BOARD_SIZE + 1}`;
    return html`
      <div class="on-screen stack">
        ${stepper.render(view, { kind: 'stepped', below: stepper.renderWatching(view) })}
      </div>
      <div class="on-paper">
        ${this.#drawings.map((drawing) => html`<svg viewBox=${box}>${unsafeSVG(drawing)}</svg>`)}
      </div>
      <h3>${t('solutionScore', t('points', pointsOf(moves)), moves.length)}</h3>
      <ol class="steps">
        ${moves.map((outcome, index) => this.#renderMove(view, stepper, outcome, index))}
      </ol>
    `;
  }

  stop(): void {
    this.#stepper?.stop();
  }

  /** The board may be out of view above the list. The keyboard's place must stay in view instead. */
  #show(index: number, { detail: clicks }: MouseEvent): void {
    this.#stepper?.goTo(index);
    if (clicks) this.#host.renderRoot.querySelector('.grid')?.scrollIntoView({ block: 'nearest' });
  }

  #renderMove(view: State, stepper: Stepper, outcome: Outcome, index: number): TemplateResult {
    const { game, deal } = this.#solution;
    const name = moveName(uiOf(game), view.t, outcome);
    const themed = outcome.words.some(({ text }) => deal.special?.words.includes(text));
    const cells = cellNamesOf(outcome, GAMES[game].side).join('–');
    return html`
      <li>
        <button
          class="step"
          aria-current=${index === stepper.state.index ? 'step' : nothing}
          @click=${(event: MouseEvent) => this.#show(index, event)}
        >
          <span class="muted">${index + 1}</span>
          <span class="on-paper"
            >${joined(GAMES[this.#solution.game].rackOf?.(positionOf(this.#solution, index)), cells)}</span
          >
          <span class=${classes('grow', { strong: themed })}>${markWords(view, name)}</span>
          <span class="muted">+${outcome.points}</span>
        </button>
      </li>
    `;
  }
}
