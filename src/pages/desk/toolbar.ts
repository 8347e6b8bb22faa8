import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { addDays, isDate } from '../../common/dates.ts';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import { range } from '../../screens/shared/rendering.ts';
import { MAX_SERIES_LENGTH } from '../../session/settings.ts';
import type { Choices } from './choices.ts';
import { valueOf } from './fields.ts';
import { DAYS_SHOWN } from './schedule.ts';
import { LANGUAGE_NAMES, t } from './texts.ts';

type Choose = (changes: Partial<Choices>) => void;

/** Each option is its value and its text. */
function renderSelect(
  name: string,
  label: string,
  options: [string, string][],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label
    >${label}
    <select name=${name} @change=${(event: Event) => choose(valueOf(event))}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

/** What static files cannot tell of their site. The first of `lexicons` is its usual one. */
export function renderSiteFields(
  choices: Choices,
  lexicons: string[],
  choose: Choose,
): TemplateResult {
  const lexicon = choices.lexicon || (lexicons[0] ?? '');
  const names = [...new Set([...lexicons, lexicon, ''])].map((name): [string, string] => [
    name,
    LANGUAGE_NAMES[name] ?? (name || t('ownDictionary')),
  ]);
  const chooseLexicon = (name: string): void =>
    choose({ lexicon: name || prompt(t('askDictionary'))?.trim() || lexicon });
  return html`<div class="fields">
    <label
      >${t('series')}
      <input
        name="series"
        maxlength=${MAX_SERIES_LENGTH}
        placeholder=${t('sharedDaily')}
        .value=${choices.series}
        @change=${(event: Event) => choose({ series: valueOf(event).trim() })}
      />
    </label>
    ${renderSelect('lexicon', t('dictionary'), names, lexicon, chooseLexicon)}
    ${renderSelect('lang', t('language'), Object.entries(LANGUAGE_NAMES), choices.lang, (lang) => choose({ lang }))}
  </div>`;
}

export function renderBoardFields({ game, racks, from }: Choices, choose: Choose): TemplateResult {
  const chooseDate = (date: string): void => {
    if (isDate(date) && isDate(addDays(date, DAYS_SHOWN))) choose({ from: date });
  };
  const games = Object.values(GAMES).map(({ id }): [string, string] => [id, t(id)]);
  const { maxRacks } = GAMES[game];
  const counts = range((maxRacks ?? 0) + 1).map((count): [string, string] => [
    `${count}`,
    count ? t('rackCount', count) : t('fullGame'),
  ]);
  return html`<div class="fields">
    ${renderSelect('game', t('game'), games, game, (id) => choose({ game: id as GameName, racks: 0 }))}
    ${maxRacks ? renderSelect('racks', t('racks'), counts, `${racks}`, (count) => choose({ racks: +count })) : nothing}
    <label
      >${t('twoWeeksFrom')}
      <input
        name="from"
        type="date"
        .value=${from}
        @change=${(event: Event) => chooseDate(valueOf(event))}
      />
    </label>
    <div class="fields">
      <button aria-label=${t('earlier')} @click=${() => chooseDate(addDays(from, -DAYS_SHOWN))}>
        ‹
      </button>
      <button aria-label=${t('later')} @click=${() => chooseDate(addDays(from, DAYS_SHOWN))}>
        ›
      </button>
    </div>
  </div>`;
}
