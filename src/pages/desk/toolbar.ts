import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { addDays, isDate } from '../../common/dates.ts';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import { assets } from '../../platform/assets.ts';
import { MAX_SERIES_LENGTH } from '../../session/settings.ts';
import type { Choices } from './choices.ts';
import { DAYS_SHOWN } from './schedule.ts';
import { t } from './texts.ts';

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value.trim();

/** The fields that stand for the widget's attributes of the same names, and the dates. */
export function renderToolbar(
  choices: Choices,
  choose: (changes: Partial<Choices>) => void,
): TemplateResult {
  const { game, lexicon, series, from } = choices;
  const chooseDate = (date: string): void => {
    if (isDate(date) && isDate(addDays(date, DAYS_SHOWN))) choose({ from: date });
  };
  const lexicons = [...new Set([...assets.lexiconNames, lexicon])];
  const chooseLexicon = (name: string): void => {
    const address = name || prompt('The address of your .lex file')?.trim();
    choose({ lexicon: address || lexicon });
  };
  return html`
    <div class="fields">
      <label
        >Game
        <select
          name="game"
          @change=${(event: Event) => choose({ game: valueOf(event) as GameName })}
        >
          ${Object.values(GAMES).map(({ id }) => html`<option value=${id} .selected=${id === game}>${t(id)}</option>`)}
        </select>
      </label>
      <label
        >Dictionary
        <select name="lexicon" @change=${(event: Event) => chooseLexicon(valueOf(event))}>
          ${lexicons.map(
            (name) =>
              html`<option value=${name} .selected=${live(name === lexicon)}>
                ${assets.lexiconNames.includes(name) ? LANGUAGES.of(name) : name}
              </option>`,
          )}
          <option value="">Your own…</option>
        </select>
      </label>
      <label
        >Series
        <input
          name="series"
          maxlength=${MAX_SERIES_LENGTH}
          placeholder="None: the shared daily"
          .value=${series}
          @change=${(event: Event) => choose({ series: valueOf(event) })}
        />
      </label>
      <label
        >Two weeks from
        <input
          name="from"
          type="date"
          .value=${from}
          @change=${(event: Event) => chooseDate(valueOf(event))}
        />
      </label>
      <button aria-label="Earlier" @click=${() => chooseDate(addDays(from, -DAYS_SHOWN))}>‹</button>
      <button aria-label="Later" @click=${() => chooseDate(addDays(from, DAYS_SHOWN))}>›</button>
    </div>
  `;
}
