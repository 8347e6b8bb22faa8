import { css, html, nothing, type TemplateResult } from 'lit';
import type { Advice } from '../../games/advice.ts';
import type { Move, Outcome, Refusal } from '../../games/move.ts';
import { reviewMessages } from '../../i18n/messages/review.ts';
import { dateText, joined, resultText } from '../../i18n/phrases.ts';
import { addMessages } from '../../i18n/translator.ts';
import type { GameRecord } from '../../records/record.ts';
import { lettersOf } from '../../records/letters.ts';
import { isSpoiler, type State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';
import { moveText, type MoveInput } from '../board/game-ui.ts';
import { Screen, type ScreenModule } from '../shared/screen.ts';
import { canJudge } from '../shared/can-judge.ts';
import { chartStyles } from '../shared/charts.ts';
import { Findings } from './findings.ts';
import { Ranking, rankName } from '../shared/ranks.ts';
import { Sharing } from '../shared/share.ts';
import { Stepper } from '../shared/stepper.ts';
import { WordList } from '../shared/word-list.ts';
import { markWords } from '../shared/word-language.ts';
import { uiOf } from '../game-uis.ts';

addMessages(reviewMessages);

interface ReviewState {
  /** The words of the coach's advice; absent while it has none to give. */
  advice?: Advice['words'];
  /** The engine's game, while it is on the board in place of the player's. */
  solution?: Stepper;
  /** Set while the player tries the position again. */
  input?: MoveInput;
  tried?: { index: number; outcome: Outcome };
}

const textsOf = (outcomes: (Outcome | undefined)[]): string[] =>
  outcomes.flatMap((outcome) => outcome?.words.map(({ text }) => text) ?? []);

/** A finished game move by move, beside the best that there was. */
class ReviewScreen extends Screen<ReviewState> {
  #record: GameRecord;
  #stepper: Stepper;
  #findings: Findings;
  #words: WordList;
  #ranking = new Ranking(this.host);
  #sharing: Sharing;

  constructor(host: Host, record: GameRecord) {
    super(host, {});
    this.#record = record;
    this.#stepper = new Stepper(host, record, lettersOf(record));
    this.#findings = new Findings(host, record, {
      showMiss: (index) => this.#showOwnGame(index),
      showSolution: (plan) => this.#showSolution(plan),
    });
    this.#words = new WordList(host, record);
    this.#sharing = new Sharing(host, record, this.#ranking);
    this.attempt(this.#ranking.follow(record));
    this.viewChanged(host.view);
  }

  override viewChanged(view: State): void {
    const record = this.#record;
    const mayAdvise = canJudge(this.host.store, record) && !isSpoiler(view, record.deal.date);
    const words = view.preferences.allWords ? 'all' : 'everyday';
    const advice = mayAdvise ? words : undefined;
    if (advice === this.state.advice) return;
    this.state.solution?.stop();
    this.setState({ advice, solution: undefined });
    this.#stepper.setState({ shown: record.moves[this.#stepper.state.index] });
    if (advice) this.#findings.start(advice);
    else this.#findings.stop();
  }

  override close(): void {
    super.close();
    this.#findings.stop();
    this.state.solution?.stop();
  }

  render(view: State): TemplateResult {
    const { input, solution } = this.state;
    if (input) return this.#renderTry(view, input);
    return solution ? this.#renderSolution(view, solution) : this.#renderOwnGame(view);
  }

  #renderHeading({ t }: State, subtitle: string): TemplateResult {
    return html`${this.renderHeader(t('review'))}
      <p class="muted subtitle">${subtitle}</p>`;
  }

  #renderOwnGame(view: State): TemplateResult {
    const { t } = view;
    const record = this.#record;
    const { date = record.startedOn, special } = record.deal;
    const { placing } = this.#ranking.state;
    const rank = placing && rankName(t, placing.rank);
    const facts = joined(dateText(t, date), special?.title, resultText(t, record), rank);
    const tryAgain = html`<button class="outlined" @click=${() => this.#tryAgain()}>
      ${t('tryAgain')}
    </button>`;
    return this.#stepper.render(view, {
      kind: 'stepped',
      above: this.#renderHeading(view, facts),
      below: html`
        ${this.#renderOptions(view)}
        <div class="row even">
          ${canJudge(this.host.store, record) ? tryAgain : nothing}
          ${this.#sharing.renderButton(view)}
        </div>
        ${this.#sharing.renderOutcome(view)} ${this.#renderAdvice(view, date)}
      `,
    });
  }

  #renderAdvice(view: State, date: string): TemplateResult {
    const { t } = view;
    if (this.state.advice) return this.#findings.render(view, this.#stepper.state.index);
    const isHeldBack = canJudge(this.host.store, this.#record);
    return html`<p class="muted">
      ${isHeldBack ? t('adviceLater', dateText(t, date)) : t('otherDictionary')}
    </p>`;
  }

  /** The moves that the board can show in this position, and their words. */
  #renderOptions(view: State): TemplateResult {
    const { t } = view;
    const { index, shown } = this.#stepper.state;
    const { advice, tried } = this.state;
    const played = this.#record.moves[index];
    const best = advice && this.#findings.analysis.best[index];
    const retried = tried?.index === index ? tried.outcome : undefined;
    const option = (name: string, outcome?: Outcome, text?: string): TemplateResult => html`
      <button
        class="option"
        aria-pressed=${shown === outcome}
        @click=${() => outcome && this.#stepper.goTo(index, outcome)}
      >
        <small>${name}</small
        >${markWords(view, text ?? (outcome ? moveText(uiOf(this.#record.game), t, outcome) : '…'))}
      </button>
    `;
    // The coach doesn't repeat the player's own words, which may be rare or coarse.
    const nothingScores = advice === 'all' ? 'noHint' : 'noEverydayMove';
    const noBetter = t(played.points ? 'yourMove' : nothingScores);
    // The answer waits to be asked for, so that the reader can try the position first.
    const isTold = best && (best === shown || retried);
    const teaser = best && !isTold ? t('showBest', best.points) : undefined;
    return html`
      <div class="row even">
        ${option(t('you'), played)}
        ${advice ? option(t('best'), best, best?.points === played.points ? noBetter : teaser) : nothing}
        ${retried ? option(t('yourTry'), retried) : nothing}
      </div>
      ${this.#words.render(view, textsOf([played, isTold ? best : undefined, retried]))}
    `;
  }

  #renderSolution(view: State, solution: Stepper): TemplateResult {
    return solution.render(view, {
      kind: 'stepped',
      above: this.#renderHeading(view, view.t('enginesGame')),
      below: html`
        ${solution.renderWatching(view)}
        ${this.#words.render(view, textsOf([solution.state.shown]))}
        <button @click=${() => this.#showOwnGame()}>${view.t('ownGame')}</button>
      `,
    });
  }

  #renderTry(view: State, input: MoveInput): TemplateResult {
    const above = this.renderHeader(view.t('tryAgain'), () => this.#showOwnGame());
    return input.render(view, { kind: 'trying', above });
  }

  #showOwnGame(index = this.#stepper.state.index, shown?: Outcome): void {
    this.state.solution?.stop();
    this.setState({ solution: undefined, input: undefined });
    this.#stepper.goTo(index, shown);
    this.#turnTo('h2');
  }

  #showSolution(moves: Outcome[]): void {
    const { game, deal } = this.#record;
    const solution = new Stepper(this.host, { game, deal, moves }, lettersOf(this.#record));
    this.setState({ solution });
    solution.watch();
    this.#turnTo('h2');
    this.host.store.emit('solo-screen', { game, deal: deal.id, screen: 'solution' });
  }

  #tryAgain(): void {
    const { index } = this.#stepper.state;
    const position = this.#stepper.before;
    const judge = async (move: Move): Promise<Outcome | Refusal> => {
      const judged = await this.host.store.ask('judge', [position, move]);
      if ('refused' in judged) return judged;
      const { outcome } = judged;
      this.setState({ tried: { index, outcome } });
      this.#showOwnGame(index, outcome);
      return outcome;
    };
    const input = uiOf(this.#record.game).createInput(this.host, { position }, judge, this.signal);
    this.setState({ input });
    this.#turnTo('.cell[data-focus]');
  }

  /** Brings what is now on the board into view, with the focus on `selector`. */
  #turnTo(selector: string): void {
    void this.focusAfterUpdate(selector);
    void this.revealAfterUpdate('.surface');
  }
}

export const open: ScreenModule['open'] = (host, { record }) =>
  new ReviewScreen(host, record as GameRecord);

export const styles = [
  chartStyles,
  css`
    .subtitle {
      margin-top: -4px;
    }
    .trying {
      --_besides: calc(136px + var(--_controls));
    }
    .trying > .below {
      max-width: 420px;
      margin-inline: auto;
      width: 100%;
    }
    .trying h2 {
      font-size: 17px;
    }
    .option {
      height: 62px;
      overflow: hidden;
      line-height: 1.2;
    }
    .option[aria-pressed='true'][aria-pressed] {
      border-color: var(--_strong);
      background: var(--_paper);
      box-shadow: inset 0 0 0 1px var(--_strong);
      color: var(--_ink);
    }
    .option small {
      display: block;
      font-weight: 400;
    }
    .switch {
      display: flex;
      gap: 10px;
      align-items: center;
      min-height: 44px;
      font-size: 14px;
      cursor: pointer;
    }
    .switch input {
      flex: none;
      width: 20px;
      accent-color: var(--_accent);
    }
    .misses {
      min-height: 170px;
      align-content: start;
    }
  `,
];
