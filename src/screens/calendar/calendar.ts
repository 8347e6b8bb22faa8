import { html, nothing, type TemplateResult } from 'lit';
import { addDays } from '../../common/dates.ts';
import { GAMES } from '../../games/registry.ts';
import { cancelledDailies, type Category } from '../../storage/tags.ts';
import { calendarMessages } from '../../i18n/messages/calendar.ts';
import { dateText, durationText, joined, monthName, resultText } from '../../i18n/phrases.ts';
import { addMessages } from '../../i18n/translator.ts';
import { isPractice, type GameRecord } from '../../records/record.ts';
import { SOLUTION_SLOT } from '../../session/settings.ts';
import { isClosed, type State } from '../../session/state.ts';
import { classes, range } from '../shared/rendering.ts';
import type { Host } from '../shared/controller.ts';
import { iconButton, LEFT_ICON, RIGHT_ICON } from '../shared/icon-button.ts';
import { Screen, type ScreenModule } from '../shared/screen.ts';
import { calendarStyles } from './styles.ts';
import { isShortcut } from '../board/keys.ts';

addMessages(calendarMessages);

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

const daysSinceMonday = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** The first day of the month before or after a date's. */
const monthFrom = (date: string, step: 1 | -1): string =>
  firstOfMonth(addDays(firstOfMonth(date), step > 0 ? 31 : -1));

/** Where a navigation key takes the cursor, if it is one. */
function dateAfterKey(key: string, date: string): string | undefined {
  if (key === 'PageUp' || key === 'PageDown') return monthFrom(date, key === 'PageUp' ? -1 : 1);
  const weekday = daysSinceMonday(date);
  const days = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -weekday,
    End: 6 - weekday,
  }[key];
  return days === undefined ? undefined : addDays(date, days);
}

const datesOf = (games: GameRecord[]): string[] => games.flatMap(({ deal }) => deal.date ?? []);

const LOCK = html`<svg class="lock" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4" />
</svg>`;

const shortResult = ({ reason, score, elapsedMs = 0 }: GameRecord): string | number =>
  reason === 'target' ? durationText(elapsedMs) : score;

interface CalendarState {
  /** The day that Tab goes to. Its month is on show. */
  cursor: string;
  /** The dates whose deal the player has seen in a game that was cancelled. */
  cancelled: string[];
  /** Of those, the ones that the player was shown the solution of. */
  solved: string[];
}

/** Past dailies by month: a played one opens its result, and any other starts. */
class CalendarScreen extends Screen<CalendarState> {
  constructor(host: Host) {
    super(host, { cursor: host.view.today, cancelled: [], solved: [] });
    this.attempt(this.#readCancelled());
  }

  override viewChanged(view: State, before: State): void {
    // The standing is read anew whenever the history changes.
    if (view.standing !== before.standing) this.attempt(this.#readCancelled());
  }

  render(view: State): TemplateResult {
    const { t, today } = view;
    const first = firstOfMonth(this.state.cursor);
    const dates = range(31)
      .map((index) => addDays(first, index))
      .filter((date) => firstOfMonth(date) === first);
    const weekdays = t('weekdays').split(',');
    return html`
      <div class="stack">
        ${this.renderHeader(t('calendar'))}
        <div class="row">
          ${iconButton({ icon: LEFT_ICON, label: t('previous'), onClick: () => this.#turn(-1) })}
          <div class="grow centred">${`${monthName(t, first)} ${first.slice(0, 4)}`}</div>
          ${iconButton({
            icon: RIGHT_ICON,
            label: t('next'),
            disabled: first >= firstOfMonth(today),
            onClick: () => this.#turn(1),
          })}
        </div>
        <div class="month">
          ${weekdays.map((name) => html`<div class="muted">${name}</div>`)}
          ${range(daysSinceMonday(first)).map(() => html`<div></div>`)}
          ${dates.map((date) => this.#renderDay(view, date))}
        </div>
        ${this.#renderKey(view)}
        ${
          isClosed(view, view.refusedDate)
            ? html`<div class="refusal stack centred">
                <p class="strong">${t('dayClosed')}</p>
                <slot name="locked"></slot>
              </div>`
            : nothing
        }
      </div>
    `;
  }

  #renderDay(view: State, date: string): TemplateResult {
    const { t, today, dailies } = view;
    const result = dailies?.results.get(date);
    const isLocked = !result && isClosed(view, date);
    const notes = date > today ? '' : this.#describeDay(view, date);
    const label = dateText(t, date) + (notes && `: ${notes}`);
    const look = classes('day', {
      counted: result && !isPractice(result),
      practised: result && isPractice(result),
      seen: !result && this.state.cancelled.includes(date),
      streak: dailies?.streaks.has(date),
      locked: isLocked,
    });
    return html`
      <button
        class=${look}
        aria-label=${label}
        title=${label}
        aria-current=${date === today ? 'date' : nothing}
        aria-disabled=${date > today}
        tabindex=${date === this.state.cursor ? 0 : -1}
        @keydown=${(event: KeyboardEvent) => this.#useKey(event, date)}
        @click=${() => this.attempt(result ? this.host.store.show(result) : this.#start(date))}
      >
        ${+date.slice(8)}${result ? html`<small>${shortResult(result)}</small>` : nothing}
        ${isLocked ? LOCK : nothing}
      </button>
    `;
  }

  #describeDay(view: State, date: string): string {
    const { t, game, today, dailies, next } = view;
    const result = dailies?.results.get(date);
    const isToday = date === today && t('today');
    if (result) {
      const kind = result.deal.special?.title ?? t(result.rated ? 'ratedGame' : 'practice');
      const when = t(dailies?.streaks.has(date) ? 'onTheDay' : 'playedLate');
      return joined(resultText(t, result), kind, when, isToday);
    }
    if (isClosed(view, date)) return t('locked');
    if (this.state.cancelled.includes(date)) {
      const cause = t(this.state.solved.includes(date) ? 'solutionSeen' : 'cancelled');
      return joined(`${cause} ${t('practice')}`, isToday);
    }
    return joined(t('start'), next && !GAMES[game].canBeRated(next) && t('practice'), isToday);
  }

  /** A screen reader hears all this from each day's own label. */
  #renderKey({ t, options }: State): TemplateResult {
    const item = (look: string, name: string): TemplateResult =>
      html`<span><i class="day ${look}"></i>${name}</span>`;
    return html`
      <div class="key muted" aria-hidden="true">
        ${item('counted', t('ratedGame'))} ${item('practised', t('practice'))}
        ${item('streak', t('onTheDay'))}
        ${this.state.cancelled.length ? item('seen', t('cancelledDay')) : nothing}
        ${options.archive < Infinity ? html`<span>${LOCK}${t('locked')}</span>` : nothing}
      </div>
    `;
  }

  async #start(date: string): Promise<void> {
    const { host } = this;
    await host.store.start(date);
    if (!isClosed(host.view, date)) return;
    host.announce(host.view.t('dayClosed'));
    await this.revealAfterUpdate('.refusal');
  }

  async #readCancelled(): Promise<void> {
    const { store, view } = this.host;
    const kind = { ...(view.category as Category), series: store.settings?.series };
    const games = await store.findGames(cancelledDailies(kind));
    const solved = games.filter(({ slot }) => slot === SOLUTION_SLOT);
    this.setState({ cancelled: datesOf(games), solved: datesOf(solved) });
  }

  #turn(step: 1 | -1): void {
    this.setState({ cursor: monthFrom(this.state.cursor, step) });
    this.host.announce(monthName(this.host.view.t, this.state.cursor));
  }

  #useKey(event: KeyboardEvent, from: string): void {
    const { today } = this.host.view;
    const date = isShortcut(event) ? undefined : dateAfterKey(event.key, from);
    if (!date) return;
    event.preventDefault();
    this.setState({ cursor: date > today ? today : date });
    void this.focusAfterUpdate('.day[tabindex="0"]');
  }
}

export const open: ScreenModule['open'] = (host) => new CalendarScreen(host);

export const styles = [calendarStyles];
