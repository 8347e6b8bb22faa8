import { css, html, nothing, type TemplateResult } from 'lit';
import { addDays } from '../calendar/dates.ts';
import { calendarMessages } from '../i18n/messages/calendar.ts';
import { dateText, monthName, resultText } from '../i18n/phrases.ts';
import { addMessages } from '../i18n/translator.ts';
import type { State } from '../store/state.ts';
import { iconButton, LEFT_ICON, RIGHT_ICON } from '../ui/icon-button.ts';
import { range } from '../ui/range.ts';
import { Screen, type ScreenModule } from '../ui/screen.ts';

addMessages(calendarMessages);

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/** Past dailies by month: a played one opens its result, and any other starts. */
class CalendarScreen extends Screen<{ first: string }> {
  render(view: State): TemplateResult {
    const { t, today } = view;
    const { first } = this.state;
    const dates = range(31)
      .map((index) => addDays(first, index))
      .filter((date) => firstOfMonth(date) === first);
    const daysSinceMonday = (new Date(first).getUTCDay() + 6) % 7;
    const weekdays = t('weekdays').split(',');
    return html`
      <div class="stack">
        ${this.renderHeader(t('calendar'))}
        <div class="row">
          ${iconButton({ icon: LEFT_ICON, label: t('previous'), onClick: () => this.#turn(-1) })}
          <div class="grow figures">${`${monthName(t, first)} ${first.slice(0, 4)}`}</div>
          ${iconButton({
            icon: RIGHT_ICON,
            label: t('next'),
            disabled: first >= firstOfMonth(today),
            onClick: () => this.#turn(31),
          })}
        </div>
        <div class="month">
          ${weekdays.map((name) => html`<div class="muted">${name}</div>`)}
          ${range(daysSinceMonday).map(() => html`<div></div>`)}
          ${dates.map((date) => this.#renderDay(view, date))}
        </div>
      </div>
    `;
  }

  #renderDay({ t, today, dailies }: State, date: string): TemplateResult {
    const { store } = this.host;
    const result = dailies?.results.get(date);
    const label = `${dateText(t, date)}: ${result ? resultText(t, result) : t('start')}`;
    return html`
      <button
        class=${result ? 'primary' : ''}
        aria-label=${label}
        title=${label}
        aria-disabled=${date > today}
        @click=${() => this.attempt(result ? store.show(result) : store.start(date))}
      >
        ${+date.slice(8)}${result ? html`<small>${result.score}</small>` : nothing}
      </button>
    `;
  }

  #turn(days: number): void {
    this.setState({ first: firstOfMonth(addDays(this.state.first, days)) });
    this.host.announce(monthName(this.host.view.t, this.state.first));
  }
}

export const open: ScreenModule['open'] = (host) =>
  new CalendarScreen(host, { first: firstOfMonth(host.view.today) });

export const styles = [
  css`
    .month {
      display: grid;
      grid-template-columns: repeat(7, minmax(0, 1fr));
      gap: 3px;
      text-align: center;
    }
    .month button {
      padding: 0;
      line-height: 1.1;
    }
    .month small {
      display: block;
      font-size: 11px;
    }
  `,
];
