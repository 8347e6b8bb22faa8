import { html, nothing, type TemplateResult } from 'lit';
import type { Mode } from '../../games/mode.ts';
import { GAMES } from '../../games/registry.ts';
import type { MessageKey } from '../../i18n/keys.ts';
import { dateText, joined, modeText, resultText } from '../../i18n/phrases.ts';
import { assets } from '../../platform/assets.ts';
import { isClosed, storageNote, type State } from '../../session/state.ts';
import { Screen } from '../shared/screen.ts';
import { guard } from 'lit/directives/guard.js';
import type { GameRecord } from '../../records/record.ts';
import { renderModeMenu } from '../shared/mode-menu.ts';
import { friendsTerms, resultOf } from '../shared/friend.ts';
import { earlierDayOffer, nextBoardText, streakOf, type Offer } from '../shared/days.ts';
import { PATIENCE_MS } from '../pending.ts';
import { coverOf } from '../game-uis.ts';
import type { Rival, ScreenName } from '../../session/facts.ts';

/** The shipped alphabets' languages, as adjectives. Another dictionary's goes unnamed. */
const LANGUAGE_NAMES: Record<string, MessageKey | undefined> = {
  is: 'icelandic',
  en: 'english',
  nb: 'norwegian',
};

export const startLabel = ({ t, nextIsRated, next }: State, key: MessageKey): string =>
  joined(t(key), nextIsRated === false && !next?.special && t('practice'));

/** Whether Start would show a daily as practice, and so spend the one try that could be rated. */
const spendsRatedTry = ({ game, next, nextIsSeen }: State): boolean =>
  !!next?.date && !next.special && !nextIsSeen && !GAMES[game].canBeRated(next);

/** Whether the loaded game has something to say that a reader who pressed Start early hasn't seen. */
const hasNews = (view: State): boolean =>
  !!(view.failure ?? view.rival ?? view.dailies?.results.get(view.next?.date ?? '')) ||
  (spendsRatedTry(view) && view.modes.length > 1);

/** The reader's first try at the daily that Start would deal. */
const resultOfNext = ({ next, rival, dailies }: State): GameRecord | undefined =>
  rival ? undefined : dailies?.results.get(next?.date ?? '');

function dateline({ t, next, today }: State): string {
  const date = next?.date;
  return joined(date === today && t('todaysPuzzle'), date && dateText(t, date));
}

function renderTheme({ t, next }: State): unknown {
  if (!next?.special) return nothing;
  const { title, words } = next.special;
  const count = words.length && t('themeHidden', words.length);
  return html`<p class="intro strong">${joined(title, count)}</p>`;
}

function renderInvitation(view: State, rival: Rival): TemplateResult {
  const { t } = view;
  const warning = spendsRatedTry(view) && t('practiceUsesUp');
  return html`
    <p class="intro strong">
      ${t('invited', `${resultText(t, resultOf(rival))} (${friendsTerms(view, rival)})`)}
    </p>
    ${renderTheme(view)}
    <p class="muted">${joined(warning, rival.rejudged && t('rejudged'))}</p>
  `;
}

/** What the next game will be, and the button that starts it. */
export class StartScreen extends Screen<{ isWaiting?: boolean }> {
  #patience?: ReturnType<typeof setTimeout>;

  render(view: State): TemplateResult {
    const { t, game, next, rival, mode } = view;
    const { store } = this.host;
    const cover = coverOf(game);
    // A reader who reaches for the widget is about to play, so Start need not wait for the board.
    const prepare = (): void => store.prepareToPlay();
    const isDaily = next ? !!next.date : store.settings?.daily !== undefined;
    const decline = (): void => this.attempt(store.declineChallenge());
    return html`
      <div class="start" @pointerover=${prepare} @focusin=${prepare}>
        <div class="panel" data-reveal>
          <div class="emblem" aria-hidden="true">${guard([game, t], () => cover.emblem?.(t))}</div>
          <div class="lead">
            <div>
              <p class="kicker ${isDaily ? 'held' : ''}">${dateline(view)}</p>
              <h2 tabindex="-1" data-focus>${(mode && cover.title?.(t, mode)) || t(game)}</h2>
            </div>
            ${this.#renderMessage(view)}
            ${isClosed(view, next?.date) ? html`<slot name="locked"></slot>` : nothing}
            ${this.#renderButtons(view)}
            <div class="muted">${this.#renderTerms(view)}${this.#renderFootnote(view)}</div>
          </div>
        </div>
        <div class="row">
          ${this.#renderLink('help')} ${isDaily && !rival ? this.#renderLink('calendar') : nothing}
          ${
            rival
              ? html`<button class="link" @click=${decline}>
                  ${t(view.hasNewDaily ? 'newBoard' : 'normalGame')}
                </button>`
              : this.#renderLink('statistics')
          }
        </div>
        <slot name="start"></slot>
      </div>
    `;
  }

  /** Start leads, unless the day has been played: then its result does. */
  #renderButtons(view: State): TemplateResult {
    const { t } = view;
    const result = resultOfNext(view);
    const show = (): void => this.attempt(this.host.store.show(result));
    return html`
      ${result ? html`<button class="primary" @click=${show}>${t('yourResult', resultText(t, result))}</button>` : nothing}
      <button
        class=${result ? 'outlined' : 'primary'}
        part="start"
        @click=${() => this.attempt(this.#start())}
      >
        ${this.#startText(view)}
      </button>
    `;
  }

  /** How the game is clocked: the reader's choice, if they have one. */
  #renderTerms(view: State): unknown {
    const { t, modes, mode, rival, next } = view;
    if (!mode || isClosed(view, next?.date)) return nothing;
    const hasClock = mode.limitMs ?? mode.target;
    const hasChoice = modes.length > 1 && !rival;
    const choose = (chosen: Mode): void => this.attempt(this.host.store.chooseMode(chosen));
    const name = hasClock ? html`<b>${modeText(t, mode)}</b>` : nothing;
    return html`
      <div class="terms">
        ${hasChoice ? renderModeMenu(t, modes, mode, choose) : name}
        ${hasClock ? html`<span>${t('clockRuns')}</span>` : nothing}
      </div>
    `;
  }

  /** The one thing that is most worth adding: the download, an offer, or the streak. */
  #renderFootnote(view: State): TemplateResult {
    const { t, next, progress } = view;
    const offer = this.#offer(view);
    const streak = next?.date && streakOf(view);
    let content: unknown = joined(streak && t('streak', streak), nextBoardText(view));
    if (!next) content = html`<progress aria-label=${t('loading')} value=${progress}></progress>`;
    else if (offer)
      content = html`<button class="link" @click=${offer.take}>${offer.text}</button>`;
    return html`<p class="footnote">${content} <span>${storageNote(view)}</span></p>`;
  }

  #offer(view: State): Offer | undefined {
    const { t, game, isNew, preferences } = view;
    const { store } = this.host;
    const needsLesson = isNew && !preferences[`${game}Lesson`] && coverOf(game).hasLesson;
    const lesson = { text: t('lessonOffer'), take: () => store.open({ name: 'tutorial' }) };
    return (!view.rival && earlierDayOffer(view, store)) || (needsLesson ? lesson : undefined);
  }

  /** Mostly the game is there at once, and a "Loading" that flashes by would only be noise. */
  override viewChanged({ isStarting }: State, before: State): void {
    if (isStarting === before.isStarting) return;
    clearTimeout(this.#patience);
    if (isStarting)
      this.#patience = setTimeout(() => this.setState({ isWaiting: true }), PATIENCE_MS);
    else this.setState({ isWaiting: false });
  }

  override close(): void {
    super.close();
    clearTimeout(this.#patience);
  }

  #startText(view: State): string {
    if (view.canRetry) return view.t('retry');
    if (this.state.isWaiting) return view.t('loading');
    return startLabel(view, view.failure ? 'normalGame' : 'start');
  }

  async #start(): Promise<void> {
    const { store, view } = this.host;
    if (view.canRetry && assets.outdated) return store.retry();
    if (view.phase === 'loading') {
      this.setState({ isWaiting: true });
      await store.ready();
      this.setState({ isWaiting: false });
      if (this.signal.aborted || document.hidden || hasNews(store.state)) return;
    }
    await store.start();
  }

  async #open(name: ScreenName): Promise<void> {
    const { store, view } = this.host;
    if (view.phase === 'loading') await store.ready();
    if (!this.signal.aborted) store.open({ name });
  }

  #renderLink(name: ScreenName & MessageKey): TemplateResult {
    const open = (): void => this.attempt(this.#open(name));
    return html`<button class="link" @click=${open}>${this.host.view.t(name)}</button>`;
  }

  #renderMessage(view: State): unknown {
    const { t, game, next, mode, rival, failure, expired, lexicon } = view;
    if (failure) return html`<p class="bad" role="alert">${failure}</p>`;
    if (expired) return html`<p class="intro strong">${`${t('time')}. ${t('cancelled')}`}</p>`;
    if (resultOfNext(view)) return html`<p class="intro strong">${next?.special?.title}</p>`;
    if (isClosed(view, next?.date)) return html`<p class="intro strong">${t('dayClosed')}</p>`;
    if (rival) return renderInvitation(view, rival);
    if (spendsRatedTry(view) && view.modes.length > 1) {
      return html`<p class="intro">${t('practiceUsesUp')}</p>`;
    }
    const language = LANGUAGE_NAMES[lexicon?.alphabet ?? this.host.store.settings?.lexicon ?? ''];
    const intro = coverOf(game).intro(t, language ? t(language) : '', mode);
    return html`${renderTheme(view)}
      <p class="intro">${intro.replace('  ', ' ')}</p>`;
  }
}
