import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../games/move.ts';
import { solutionMessages } from '../../i18n/messages/solution.ts';
import { dateText, joined } from '../../i18n/phrases.ts';
import { addMessages } from '../../i18n/translator.ts';
import { positionOf, type Playthrough } from '../../records/positions.ts';
import type { NewGame } from '../../records/record.ts';
import { isClosed, isSpoiler, lettersInPlay, type State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';
import { Screen, type ScreenModule } from '../shared/screen.ts';
import { SolutionSheet } from './sheet.ts';
import { solutionStyles } from './styles.ts';
import { coverOf } from '../game-uis.ts';

addMessages(solutionMessages);

/** The share of the screen that must come into view for the reader to have reached it. */
const REACHED = 0.1;

type Access = 'open' | 'closed' | 'held';

function accessTo(view: State): Access {
  const date = view.next?.date;
  if (isClosed(view, date)) return 'closed';
  return isSpoiler(view, date) ? 'held' : 'open';
}

interface SolutionState {
  sheet?: SolutionSheet;
  progress?: number;
  failure?: string;
}

/** The solution of the deal that the widget would otherwise start. */
class SolutionScreen extends Screen<SolutionState> {
  /** Stands for the deal and the access to it. Midnight or an attribute can change them. */
  #subject?: string;
  /** Aborted when the subject changes. */
  #work = new AbortController();

  constructor(host: Host) {
    super(host, {});
    this.viewChanged(host.view);
  }

  override viewChanged(view: State): void {
    const subject = `${view.next?.date} ${accessTo(view)}`;
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#begin(view);
  }

  override close(): void {
    super.close();
    this.#stop();
  }

  render(view: State): TemplateResult {
    const { t, game, next } = view;
    const { sheet } = this.state;
    const date = next?.date && dateText(t, next.date);
    const heading = html`
      <div class=${sheet ? 'grow' : ''}>
        <h2 tabindex="-1" data-focus>${t('solution')}</h2>
        <p class="muted">
          ${joined((next && coverOf(game).title?.(t, next)) || t(game), date, next?.special?.title)}
        </p>
      </div>
    `;
    if (!sheet) return html`<div class="cover">${heading}${this.#renderNotice(view)}</div>`;
    return html`
      <div class="solution stack">
        <div class="row">
          ${heading}
          <button class="link" @click=${() => print()}>${t('print')}</button>
        </div>
        ${sheet.render(view)}
      </div>
    `;
  }

  #renderNotice(view: State): TemplateResult {
    const { t } = view;
    const { failure, progress } = this.state;
    const access = accessTo(view);
    if (access === 'held') return html`<p class="intro">${t('solutionLater')}</p>`;
    if (access === 'closed') {
      return html`<p class="intro strong">${t('dayClosed')}</p>
        <slot name="locked"></slot>`;
    }
    if (failure) {
      return html`<p class="bad" role="alert">${failure}</p>
        <button class="primary" @click=${() => this.host.store.retry()}>${t('retry')}</button>`;
    }
    return html`<label class="muted"
      >${t('solving')}<progress value=${progress ?? nothing}></progress
    ></label>`;
  }

  #stop(): void {
    this.#work.abort();
    this.state.sheet?.stop();
  }

  #begin(view: State): void {
    this.#stop();
    this.#work = new AbortController();
    this.setState({ sheet: undefined, progress: undefined, failure: undefined });
    const { store } = this.host;
    const { signal } = this.#work;
    const order = view.next as NewGame;
    const access = accessTo(view);
    if (access === 'closed')
      this.#onceReached(() => store.emit('solo-locked', { date: order.date }));
    if (access !== 'open') return;
    this.#solve(order, signal).catch((error) => {
      if (!signal.aborted) this.setState({ failure: store.report(error).message });
    });
  }

  async #solve(order: NewGame, signal: AbortSignal): Promise<void> {
    const { store } = this.host;
    // Asking the store publishes a state, which must wait until all have heard this one.
    await this.host.updateComplete;
    const { deal, markSeen } = await (await store.ready()).dealToSolve(order);
    const unplayed = { game: this.host.view.game, deal, racks: order.racks, moves: [] };
    const moves = await this.#plan(unplayed, signal);
    if (signal.aborted) return;
    const letters = lettersInPlay(this.host.view);
    this.setState({
      sheet: new SolutionSheet(this.host, { ...unplayed, moves }, letters),
    });
    this.#onceReached(() => {
      this.attempt(markSeen());
      store.emit('solo-screen', { screen: 'solution', deal: deal.id });
    });
  }

  #plan(unplayed: Playthrough, signal: AbortSignal): Promise<Outcome[]> {
    return this.host.store.ask('plan', [positionOf(unplayed), 'everyday'], (progress) => {
      if (!signal.aborted) this.setState({ progress });
      return !signal.aborted;
    });
  }

  /** A widget loads before it comes into view, and the reader may never scroll that far. */
  #onceReached(act: () => void): void {
    const { signal } = this.#work;
    const reach = (): void => {
      stopWatching();
      act();
    };
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.intersectionRatio >= REACHED) && reach(),
      { threshold: REACHED },
    );
    const stopWatching = (): void => {
      observer.disconnect();
      removeEventListener('beforeprint', reach);
    };
    observer.observe(this.host);
    addEventListener('beforeprint', reach);
    signal.addEventListener('abort', stopWatching);
  }
}

export const styles: ScreenModule['styles'] = [solutionStyles];
export const open: ScreenModule['open'] = (host) => new SolutionScreen(host);
