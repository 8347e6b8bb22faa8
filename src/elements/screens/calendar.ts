import { html, type TemplateResult } from 'lit';
import { dateText, monthName, resultText } from '../../i18n/phrases.ts';
import { addDays } from '../../calendar/dates.ts';
import { box, button, iconButton, ICONS, range } from '../shared/controls.ts';
import { panel, type Screen, type Stage } from '../shared/stage.ts';

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/** Past dailies by month: a played one opens its result, and any other starts. */
export function calendarScreen(stage: Stage): Screen {
  let first = firstOfMonth(stage.view.today);
  return ({ t, today, dailies, requests }) => {
    const turn = (days: number): void => {
      first = firstOfMonth(addDays(first, days));
      requests.announce(monthName(t, first));
    };
    const day = (date: string): TemplateResult => {
      const result = dailies?.results.get(date);
      return button(
        [+date.slice(8), result && html`<small>${result.score}</small>`],
        () => (result ? requests.show(result) : requests.start(date)),
        {
          kind: result ? 'primary' : '',
          label: `${dateText(t, date)}: ${result ? resultText(t, result) : t('start')}`,
          disabled: date > today,
        },
      );
    };
    const dates = range(31)
      .map((index) => addDays(first, index))
      .filter((date) => firstOfMonth(date) === first);
    const daysSinceMonday = (new Date(first).getUTCDay() + 6) % 7;
    return panel(
      stage,
      t('calendar'),
      box(
        'row',
        iconButton(ICONS.left, t('previous'), () => turn(-1)),
        box('grow figures', `${monthName(t, first)} ${first.slice(0, 4)}`),
        iconButton(ICONS.right, t('next'), () => turn(31), {
          disabled: first >= firstOfMonth(today),
        }),
      ),
      box(
        'month',
        t('weekdays')
          .split(',')
          .map((name) => box('muted', name)),
        range(daysSinceMonday).map(() => box('')),
        dates.map(day),
      ),
    );
  };
}
