import { html, nothing, type TemplateResult } from 'lit';
import type { Advice } from '../../games/advice.ts';
import type { Outcome } from '../../games/move.ts';
import { pointsOf } from '../../games/position.ts';
import type { GameRecord } from '../../records/record.ts';
import { analyse, biggestMisses, type Analysis } from '../../session/analysis.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from '../shared/controller.ts';
import { moveText } from '../board/game-ui.ts';
import { barChart } from '../shared/charts.ts';
import { markWords } from '../shared/word-language.ts';
import { uiOf } from '../game-uis.ts';

/** Progress comes far more often than it is worth drawing. */
const PROGRESS_STEP = 0.04;

/** What the reader can ask the review to put on its board. */
export interface FindingsActions {
  showMiss(index: number): void;
  showSolution(plan: Outcome[]): void;
}

interface FindingsState {
  words: Advice['words'];
  /** The share of the analysis that is done. */
  progress: number;
  running: boolean;
}

/** The analysis of a game: its progress, the chart, the engine's best game and the misses. */
export class Findings extends Controller<FindingsState> {
  #record: GameRecord;
  #actions: FindingsActions;
  #analyses: Record<Advice['words'], Analysis> = { everyday: { best: [] }, all: { best: [] } };
  /** Goes up to abandon the analysis that is running. */
  #run = 0;

  constructor(host: Host, record: GameRecord, actions: FindingsActions) {
    super(host, { words: 'everyday', progress: 0, running: false });
    this.#record = record;
    this.#actions = actions;
  }

  get analysis(): Analysis {
    return this.#analyses[this.state.words];
  }

  /** Goes on from where the analysis with these words was left. */
  start(words = this.state.words): void {
    this.stop();
    this.setState({ words, progress: words === this.state.words ? this.state.progress : 0 });
    if (!this.analysis.plan) this.attempt(this.#analyse());
  }

  stop(): void {
    this.#run++;
    this.setState({ running: false });
  }

  /** `current` is the number of the move on the board. */
  render(view: State, current: number): TemplateResult {
    const { t } = view;
    const { moves, score, racks } = this.#record;
    const { best, plan } = this.analysis;
    const hasEveryMove = best.length === moves.length;
    const bars = moves.map(({ points }, index) => ({
      filled: points,
      whole: best[index]?.points,
      current: index === current,
    }));
    const figures = bars.map(({ filled, whole = filled }) => `${filled}/${whole}`).join(', ');
    const share = Math.floor((100 * score) / pointsOf(best));
    // Racks has its share of par, which differs from this where a rare word has beaten the top.
    const hasShare = hasEveryMove && pointsOf(best) && !racks;
    return html`
      <label class="switch">
        <input
          type="checkbox"
          role="switch"
          aria-checked=${this.state.words === 'all'}
          .checked=${this.state.words === 'all'}
          @change=${() => this.host.store.prefer({ allWords: this.state.words !== 'all' })}
        />
        ${t('allWords')}
      </label>
      <h3>${t('chart')}</h3>
      ${barChart(`${t('chart')}: ${figures}`, bars)}
      <p>${hasShare ? t('shareOfBest', share) : ''}</p>
      <div class="bar row">${plan ? this.#renderPlan(view, plan) : this.#renderProgress(view)}</div>
      <div class="misses stack">${hasEveryMove ? this.#renderMisses(view) : nothing}</div>
    `;
  }

  #renderProgress({ t }: State): TemplateResult {
    const { progress, running } = this.state;
    return html`
      <progress class="grow" aria-label=${t('analysing')} value=${progress}></progress>
      <button class="link" @click=${() => (running ? this.stop() : this.start())}>
        ${t(running ? 'stop' : 'resume')}
      </button>
    `;
  }

  #renderPlan({ t }: State, plan: Outcome[]): unknown {
    const points = pointsOf(plan);
    if (!points) return nothing;
    const isPerfect = points === uiOf(this.#record.game).perfectScore;
    return html`
      <div class="grow">${t(isPerfect ? 'perfect' : 'enginesBest', points)}</div>
      <button @click=${() => this.#actions.showSolution(plan)}>${t('watch')}</button>
    `;
  }

  #renderMisses(view: State): TemplateResult {
    const { t } = view;
    const { game, moves, score } = this.#record;
    const { best } = this.analysis;
    const misses = biggestMisses(this.#record, this.analysis).map(
      (index) => html`
        <button class="entry" @click=${() => this.#actions.showMiss(index)}>
          <span>${markWords(view, `${index + 1}. ${moveText(uiOf(game), t, moves[index])}`)}</span>
          <span class="strong">${`${t('best')} +${best[index].points}`}</span>
        </button>
      `,
    );
    const none = t(pointsOf(best) > score ? 'foundLater' : 'noMisses');
    return html`<h3>${t('misses')}</h3>
      <div>${misses.length ? misses : none}</div>`;
  }

  async #analyse(): Promise<void> {
    const run = this.#run;
    const hearProgress = (progress: number): boolean => {
      if (run !== this.#run) return false;
      if (progress - this.state.progress > PROGRESS_STEP) this.setState({ progress });
      return true;
    };
    this.setState({ running: true });
    try {
      await analyse(
        this.#record,
        this.host.store.ask,
        this.analysis,
        hearProgress,
        this.state.words,
      );
    } finally {
      if (run === this.#run) this.stop();
    }
  }
}
