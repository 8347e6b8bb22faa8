import { css, html, nothing, type TemplateResult } from 'lit';
import type { Move, Outcome, Refusal } from '../games/move.ts';
import { pointsOf, type Position } from '../games/position.ts';
import { reviewMessages } from '../i18n/messages/review.ts';
import { addMessages } from '../i18n/translator.ts';
import { advance, positionOf } from '../records/positions.ts';
import type { GameRecord } from '../records/record.ts';
import { lettersOf } from '../records/version.ts';
import { analyse, biggestMisses, type Analysis } from '../session/analysis.ts';
import type { State } from '../store/state.ts';
import type { Host } from '../ui/controller.ts';
import { moveText, type GameUi, type MoveInput } from '../ui/game-ui.ts';
import { iconButton, LEFT_ICON, RIGHT_ICON } from '../ui/icon-button.ts';
import { Screen, type ScreenModule } from '../ui/screen.ts';
import { barChart, chartStyles } from './charts.ts';
import { uiOf } from './game-uis.ts';

addMessages(reviewMessages);

const WATCH_STEP_MS = 1200;
/** Progress comes far more often than it is worth drawing. */
const PROGRESS_STEP = 0.04;

interface ReviewState {
  analysis: Analysis;
  /** The share of the analysis that is done, while it runs. */
  progress?: number;
  /** The game on the board: the player's, or the engine's. */
  line: Outcome[];
  index: number;
  shown: Outcome;
  tried?: Outcome;
  /** Set while the player tries the position again. */
  input?: MoveInput;
  watching?: boolean;
}

/** A finished game move by move, beside the best that there was. */
class ReviewScreen extends Screen<ReviewState> {
  #record: GameRecord;
  #ui: GameUi;
  #analysable: boolean;
  #nextStep?: ReturnType<typeof setTimeout>;

  constructor(host: Host, record: GameRecord) {
    super(host, { analysis: { best: [] }, line: record.moves, index: 0, shown: record.moves[0] });
    const { lexicon } = host.view;
    this.#record = record;
    this.#ui = uiOf(record.game);
    this.#analysable =
      lexicon?.name === record.lexicon.name && lexicon.alphabet === record.lexicon.alphabet;
    this.signal.addEventListener('abort', () => clearTimeout(this.#nextStep));
    if (this.#analysable) this.attempt(this.#analyse());
  }

  render(view: State): TemplateResult {
    const { t } = view;
    const { input, shown } = this.state;
    return html`
      <div class="stack">
        ${this.renderHeader(t('review'))}
        ${
          input
            ? html`${input.render(view)}
                <button @click=${() => this.#show(shown)}>${t('cancel')}</button>`
            : html`${this.#renderStepper(view)}
              ${this.#analysable ? this.#renderFindings(view) : nothing}`
        }
      </div>
    `;
  }

  #renderStepper(view: State): TemplateResult {
    const { t } = view;
    const { line, index, shown } = this.state;
    const before = this.#positionBefore();
    const options = { label: t('board'), letters: lettersOf(this.#record), move: shown, t };
    const step = (icon: string, label: string, to: number): TemplateResult =>
      iconButton({ icon, label, disabled: !line[to], onClick: () => this.#goTo(to, line) });
    return html`
      ${this.#ui.picture(advance(before, shown), options)}
      <p class="figures">${this.#ui.describeHand?.(t, before)}</p>
      <div class="row">
        ${step(LEFT_ICON, t('previous'), index - 1)}
        <div class="grow figures">${t('moveOf', index + 1, line.length)}</div>
        ${step(RIGHT_ICON, t('next'), index + 1)}
      </div>
      ${line === this.#record.moves ? this.#renderOwnMove(view) : this.#renderPlannedMove(view, before)}
    `;
  }

  #renderOwnMove({ t }: State): TemplateResult {
    const { line, index, analysis, tried } = this.state;
    return html`
      <div class="row even">
        ${this.#renderOption(t('you'), line[index])}
        ${this.#analysable ? this.#renderOption(t('best'), analysis.best[index]) : nothing}
        ${tried ? this.#renderOption(t('yourTry'), tried) : nothing}
      </div>
      ${
        this.#analysable
          ? html`<button @click=${() => this.#tryAgain()}>${t('tryAgain')}</button>`
          : html`<p class="muted">${t('otherDictionary')}</p>`
      }
    `;
  }

  #renderPlannedMove({ t }: State, before: Position): TemplateResult {
    const { shown, watching } = this.state;
    return html`
      <div class="row even">
        ${this.#renderOption(t('total', before.score + shown.points), shown)}
      </div>
      <button @click=${() => (watching ? this.#show(shown) : this.#goTo(0, this.#record.moves))}>
        ${t(watching ? 'stop' : 'back')}
      </button>
    `;
  }

  #renderOption(name: string, outcome?: Outcome): TemplateResult {
    return html`
      <button
        class="option"
        aria-pressed=${this.state.shown === outcome}
        @click=${() => outcome && this.#show(outcome)}
      >
        <small>${name}</small>${outcome ? this.#moveText(outcome) : '…'}
      </button>
    `;
  }

  #renderFindings(view: State): TemplateResult {
    const { t } = view;
    const { moves, score } = this.#record;
    const { analysis, progress, line, index } = this.state;
    const { best, plan } = analysis;
    const complete = best.length === moves.length;
    const bars = moves.map(({ points }, i) => ({
      filled: points,
      whole: best[i]?.points,
      current: line === moves && i === index,
    }));
    const figures = bars.map(({ filled, whole = filled }) => `${filled}/${whole}`).join(', ');
    const share = Math.floor((100 * score) / pointsOf(best) || 0);
    const planned = pointsOf(plan ?? []);
    return html`
      <div class="bar row">
        ${
          progress === undefined
            ? html`<p class="grow">${complete ? t('shareOfBest', share) : nothing}</p>`
            : html`<progress class="grow" aria-label=${t('analysing')} value=${progress}></progress>
                <button class="link" @click=${() => this.setState({ progress: undefined })}>
                  ${t('stop')}
                </button>`
        }
      </div>
      <h3>${t('chart')}</h3>
      ${barChart(`${t('chart')}: ${figures}`, bars)}
      <div class="bar row">
        ${
          plan
            ? html`<div class="grow">
                  ${t(planned === this.#ui.perfectScore ? 'perfect' : 'enginesBest', planned)}
                </div>
                <button @click=${() => this.#startWatching(plan)}>${t('watch')}</button>`
            : nothing
        }
      </div>
      <div class="misses stack">${complete ? this.#renderMisses(view) : nothing}</div>
    `;
  }

  #renderMisses({ t }: State): TemplateResult {
    const { moves } = this.#record;
    const { analysis } = this.state;
    const misses = biggestMisses(this.#record, analysis).map(
      (index) => html`
        <button class="entry" @click=${() => this.#showMiss(index)}>
          <span>${`${index + 1}. ${this.#moveText(moves[index])}`}</span>
          <span class="strong">${this.#moveText(analysis.best[index])}</span>
        </button>
      `,
    );
    return html`<h3>${t('misses')}</h3>
      <div>${misses.length ? misses : t('noMisses')}</div>`;
  }

  #moveText(outcome: Outcome): string {
    return moveText(this.#ui, this.host.view.t, outcome);
  }

  #positionBefore(): Position {
    return positionOf({ ...this.#record, moves: this.state.line }, this.state.index);
  }

  async #analyse(): Promise<void> {
    const analysis: Analysis = { best: [] };
    this.setState({ progress: 0 });
    try {
      await analyse(this.#record, this.host.store.ask, analysis, (done) => {
        const { progress } = this.state;
        if (progress === undefined || this.signal.aborted) return false;
        if (done - progress > PROGRESS_STEP) this.setState({ progress: done, analysis });
        return true;
      });
    } finally {
      this.setState({ progress: undefined, analysis });
    }
  }

  #show(shown: Outcome): void {
    const { index, line } = this.state;
    clearTimeout(this.#nextStep);
    this.setState({ shown, input: undefined, watching: false });
    const place = this.host.view.t('moveOf', index + 1, line.length);
    this.host.announce(`${place}: ${this.#moveText(shown)}`);
    void this.animateAfterUpdate(this.#ui, shown);
  }

  #goTo(index: number, line: Outcome[], shown = line[index]): void {
    this.setState({ line, index, tried: undefined });
    this.#show(shown);
  }

  #showMiss(index: number): void {
    this.#goTo(index, this.#record.moves, this.state.analysis.best[index]);
    void this.focusAfterUpdate('h2');
  }

  #startWatching(plan: Outcome[]): void {
    this.#watch(plan, 0);
    void this.focusAfterUpdate('h2');
  }

  #watch(plan: Outcome[], index: number): void {
    this.#goTo(index, plan);
    if (index + 1 === plan.length) return;
    this.setState({ watching: true });
    this.#nextStep = setTimeout(() => this.#watch(plan, index + 1), WATCH_STEP_MS);
  }

  #tryAgain(): void {
    const position = this.#positionBefore();
    const judge = async (move: Move): Promise<Outcome | Refusal> => {
      const outcome = await this.host.store.ask('judge', [position, move]);
      if ('refused' in outcome) return outcome;
      this.setState({ tried: outcome });
      this.#show(outcome);
      return outcome;
    };
    this.setState({ input: this.#ui.createInput(this.host, { position }, judge, this.signal) });
    void this.focusAfterUpdate('.cell[data-focus]');
  }
}

export const open: ScreenModule['open'] = (host, { record }) =>
  new ReviewScreen(host, record as GameRecord);

export const styles = [
  chartStyles,
  css`
    .option {
      height: 62px;
      overflow: hidden;
      line-height: 1.2;
    }
    .option small {
      display: block;
      font-weight: 400;
    }
    .misses {
      min-height: 170px;
      align-content: start;
    }
  `,
];
