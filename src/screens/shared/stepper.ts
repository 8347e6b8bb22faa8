import { html, type TemplateResult } from 'lit';
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { Outcome } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import { stepperMessages } from '../../i18n/messages/stepper.ts';
import { addMessages, type Translate } from '../../i18n/translator.ts';
import { advance, positionOf, type Playthrough } from '../../records/positions.ts';
import type { Deal } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from './controller.ts';
import { moveText } from '../board/game-ui.ts';
import { iconButton, LEFT_ICON, RIGHT_ICON } from './icon-button.ts';
import { rememberLast } from './rendering.ts';
import { renderSurface, type Surface } from '../board/surface.ts';
import { languageOfWords, markWords } from './word-language.ts';
import { uiOf } from '../game-uis.ts';

addMessages(stepperMessages);

const WATCH_STEP_MS = 1200;

type SteppedGame = Playthrough & { deal: Pick<Deal, 'special'> };

interface StepperState {
  index: number;
  /** The move on the board: the game's own, or another from the same position. */
  shown: Outcome;
  watching: boolean;
}

/** A game of at least one move, on a board that steps through it. Its owner calls `stop` on closing. */
export class Stepper extends Controller<StepperState> {
  #game: SteppedGame;
  #letters: Letters;
  /** A review renders again and again while its analysis runs, and the board stays the same. */
  #pictureOf = rememberLast((shown: Outcome, _index: number, t: Translate) => {
    const theme = this.#game.deal.special?.words;
    const lang = languageOfWords(this.host.view);
    const options = { label: t('board'), lang, letters: this.#letters, move: shown, theme, t };
    return uiOf(this.#game.game).picture(advance(this.before, shown), options);
  });
  #nextStep?: ReturnType<typeof setTimeout>;

  constructor(host: Host, game: SteppedGame, letters: Letters) {
    super(host, { index: 0, shown: game.moves[0], watching: false });
    this.#game = game;
    this.#letters = letters;
  }

  /** The position that the move on the board was made in. */
  get before(): Position {
    return positionOf(this.#game, this.state.index);
  }

  /** The board with the steps under it, amid what its screen adds. */
  render(view: State, around: Pick<Surface, 'kind' | 'above' | 'below'>): TemplateResult {
    const { t } = view;
    const { game, moves } = this.#game;
    const { index, shown } = this.state;
    const ui = uiOf(game);
    const step = (icon: string, label: string, to: number): TemplateResult =>
      iconButton({ icon, label, disabled: !moves[to], onClick: () => this.goTo(to) });
    return renderSurface({
      ...around,
      board: this.#pictureOf(shown, index, t),
      below: html`
        <div class="stack">
          <p class="centred">${markWords(view, ui.describeHand?.(t, this.before) ?? '')}</p>
          <div class="row">
            ${step(LEFT_ICON, t('previous'), index - 1)}
            <div class="grow centred">${t('moveOf', index + 1, moves.length)}</div>
            ${step(RIGHT_ICON, t('next'), index + 1)}
          </div>
          ${around.below}
        </div>
      `,
    });
  }

  /** What the move scored, and the button that plays the game by itself. */
  renderWatching(view: State): TemplateResult {
    const { t } = view;
    const { index, shown, watching } = this.state;
    const { game, moves } = this.#game;
    const from = index + 1 < moves.length ? index + 1 : 0;
    return html`
      <div class="row">
        <p class="grow">
          <span class="strong">${markWords(view, moveText(uiOf(game), t, shown))}</span><br />
          <span class="muted">${t('total', this.before.score + shown.points)}</span>
        </p>
        <button @click=${() => (watching ? this.stop() : this.watch(from))}>
          ${t(watching ? 'stop' : 'watch')}
        </button>
      </div>
    `;
  }

  goTo(index: number, shown = this.#game.moves[index]): void {
    const { t } = this.host.view;
    const { game, moves } = this.#game;
    this.stop();
    this.setState({ index, shown });
    const place = t('moveOf', index + 1, moves.length);
    this.host.announce(`${place}: ${moveText(uiOf(game), t, shown)}`);
    void this.animateAfterUpdate(uiOf(game), shown);
  }

  watch(from = 0): void {
    this.goTo(from);
    if (from + 1 === this.#game.moves.length) return;
    this.setState({ watching: true });
    this.#nextStep = setTimeout(() => this.watch(from + 1), WATCH_STEP_MS);
  }

  stop(): void {
    clearTimeout(this.#nextStep);
    this.setState({ watching: false });
  }
}
