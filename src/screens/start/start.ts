import { html, nothing, type TemplateResult } from 'lit';
import type { Mode } from '../../games/mode.ts';
import { GAMES } from '../../games/registry.ts';
import { streakOn } from '../../storage/dailies.ts';
import type { MessageKey } from '../../i18n/keys.ts';
import {
  bestText,
  dateText,
  joined,
  modeText,
  ratingText,
  resultText,
} from '../../i18n/phrases.ts';
import { assets } from '../../platform/assets.ts';
import type { Rival } from '../../session/rival.ts';
import { isClosed, storageNote, type ScreenName, type State } from '../../session/state.ts';
import { Screen } from '../shared/screen.ts';
import { coverOf } from '../load.ts';

/** The shipped alphabets' languages, as adjectives. Another dictionary's goes unnamed. */
const LANGUAGE_NAMES: Record<string, MessageKey | undefined> = {
  is: 'icelandic',
  en: 'english',
  nb: 'norwegian',
};

export const startLabel = ({ t, nextIsRated, next }: State, key: MessageKey): string =>
  joined(t(key), nextIsRated === false && !next?.special && t('practice'));

/** The streak and the wait for the next daily, where there is one. */
export function dailyText({ t, dailies, today, minutesToNext }: State): string {
  const streak = streakOn(dailies, today);
  return joined(
    streak && t('streak', streak),
    minutesToNext &&
      dailies?.results.has(today) &&
      t('nextBoard', Math.floor(minutesToNext / 60), minutesToNext % 60),
  );
}

function familyOf({ limitMs, target }: Mode): 'race' | 'timed' | 'untimed' {
  if (target) return 'race';
  return limitMs ? 'timed' : 'untimed';
}

function standingText(view: State): string {
  const { t, standing, mode } = view;
  return joined(
    standing && standing.best !== null && mode && `${t('record')} ${bestText(standing.best, mode)}`,
    standing && standing.rating !== null && `${t('rating')} ${ratingText(t, standing)}`,
    storageNote(view),
  );
}

/** Whether Start would show a daily as practice, and so spend the one try that could be rated. */
const spendsRatedTry = ({ game, next, nextIsSeen }: State): boolean =>
  !!next?.date && !next.special && !nextIsSeen && !GAMES[game].canBeRated(next);

/** Whether the loaded game has something to say that a reader who pressed Start early hasn't seen. */
const hasNews = (view: State): boolean =>
  !!(view.failure ?? view.rival ?? view.dailies?.results.get(view.next?.date ?? '')) ||
  (spendsRatedTry(view) && view.modes.length > 1);

/** What the next game will be, and the button that starts it. */
export class StartScreen extends Screen<{ isWaiting?: boolean }> {
  render(view: State): TemplateResult {
    const { t, game, next, rival } = view;
    const { store } = this.host;
    // A reader who reaches for the widget is about to play, so Start need not wait for the board.
    const prepare = (): void => store.prepareToPlay();
    const date = next?.date;
    const isDaily = next ? !!date : store.settings?.daily !== undefined;
    const closed = isClosed(view, date);
    return html`
      <div class="cover" @pointerover=${prepare} @focusin=${prepare}>
        <slot name="start"></slot>
        <div class="emblem" aria-hidden="true">${coverOf(game).emblem?.(t)}</div>
        <div>
          <h2 tabindex="-1" data-focus>${t(game)}</h2>
          <p class="muted ${isDaily ? 'held' : ''}">
            ${joined(date && dateText(t, date), next?.special?.title)}
          </p>
        </div>
        ${this.#renderMessage(view)}
        <p class="muted">${date && dailyText(view)}</p>
        ${closed ? html`<slot name="locked"></slot>` : nothing}
        ${rival || closed ? nothing : this.#renderModes(view)}
        <button class="primary" part="start" @click=${() => this.attempt(this.#start())}>
          ${this.#startText(view)}
        </button>
        <div class="row wrap">
          ${this.#renderLink('help')} ${isDaily && !rival ? this.#renderLink('calendar') : nothing}
          ${
            rival
              ? html`<button class="link" @click=${() => this.attempt(store.declineChallenge())}>
                  ${t('normalGame')}
                </button>`
              : this.#renderLink('statistics')
          }
        </div>
        <p class="muted held">
          ${this.#renderOffer(view)}
          ${next ? standingText(view) : html`<progress aria-label=${t('loading')} value=${view.progress}></progress>`}
        </p>
      </div>
    `;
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

  /** The lesson, for a reader who has neither seen it nor set a record. */
  #renderOffer({ t, game, standing, preferences }: State): unknown {
    const isNew = standing?.best === null && !preferences[`${game}Lesson`];
    if (!isNew || !coverOf(game).hasLesson) return nothing;
    const open = (): void => this.host.store.open({ name: 'tutorial' });
    return html`<button class="link strong offer" @click=${open}>${t('lessonOffer')}</button>`;
  }

  #renderLink(name: ScreenName & MessageKey): TemplateResult {
    const open = (): void => this.attempt(this.#open(name));
    return html`<button class="link" @click=${open}>${this.host.view.t(name)}</button>`;
  }

  #renderMessage(view: State): TemplateResult {
    const { t, game, next, dailies, rival, failure, expired, lexicon } = view;
    const result = next?.date && !rival && dailies?.results.get(next.date);
    if (failure) return html`<p class="bad" role="alert">${failure}</p>`;
    if (expired) return html`<p class="intro strong">${`${t('time')}. ${t('cancelled')}`}</p>`;
    if (result) {
      return html`<button @click=${() => this.attempt(this.host.store.show(result))}>
        ${t('yourResult', resultText(t, result))}
      </button>`;
    }
    if (isClosed(view, next?.date)) return html`<p class="intro strong">${t('dayClosed')}</p>`;
    if (rival) return this.#renderInvitation(view, rival);
    if (spendsRatedTry(view) && view.modes.length > 1) {
      return html`<p class="intro">${t('practiceUsesUp')}</p>`;
    }
    const language = LANGUAGE_NAMES[lexicon?.alphabet ?? this.host.store.settings?.lexicon ?? ''];
    const intro = coverOf(game).intro(t, language ? t(language) : '');
    return html`<p class="intro">${intro.replace('  ', ' ')}</p>`;
  }

  #renderInvitation(view: State, { order, position, moves, rejudged }: Rival): TemplateResult {
    const { t } = view;
    const { score } = position;
    const reason = score >= (order.target ?? Infinity) ? 'target' : undefined;
    const result = resultText(t, { score, reason, elapsedMs: moves.at(-1)?.at });
    const warning = spendsRatedTry(view) && t('practiceUsesUp');
    return html`
      <p class="strong">${t('invited', result)}</p>
      <p class="muted">${joined(modeText(t, order), warning, rejudged && t('rejudged'))}</p>
    `;
  }

  /** One row of modes; or, where there are several of a kind, a row of kinds and a row of lengths. */
  #renderModes({ t, modes, mode }: State): unknown {
    if (modes.length < 2 || !mode) return nothing;
    const renderRow = (offered: Mode[], name: (each: Mode) => string): TemplateResult => html`
      <div class="row even modes">
        ${offered.map(
          (each) => html`
            <button
              aria-pressed=${name(each) === name(mode)}
              @click=${() => this.attempt(this.host.store.chooseMode(each))}
            >
              ${name(each)}
            </button>
          `,
        )}
      </div>
    `;
    const families = modes.filter((each, i) => !i || familyOf(each) !== familyOf(modes[i - 1]));
    const siblings = modes.filter((each) => familyOf(each) === familyOf(mode));
    const byLength = (each: Mode): string => modeText(t, each);
    if (families.length === modes.length) return renderRow(modes, byLength);
    return [
      renderRow(families, (each) => t(familyOf(each))),
      renderRow(siblings.length > 1 ? siblings : [], byLength),
    ];
  }
}
