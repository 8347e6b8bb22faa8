import { html, type TemplateResult } from 'lit';
import { isSameMode, type Mode } from '../../games/mode.ts';
import { modeText } from '../../i18n/phrases.ts';
import type { Translate } from '../../i18n/translator.ts';

const kindOf = ({ limitMs, target }: Mode): 'race' | 'timed' | undefined =>
  target ? 'race' : limitMs ? 'timed' : undefined;

/** One control for all the ways to play. Where there are several of a kind, they get a heading. */
export function renderModeMenu(
  t: Translate,
  modes: Mode[],
  chosen: Mode,
  choose: (mode: Mode) => void,
): TemplateResult {
  const option = (mode: Mode): TemplateResult => {
    const name = modeText(t, mode);
    return html`<option value=${modes.indexOf(mode)} .selected=${isSameMode(mode, chosen)}>
      ${name}
    </option>`;
  };
  const groups = [...new Set(modes.map(kindOf))].map((kind) => {
    const options = modes.filter((mode) => kindOf(mode) === kind).map(option);
    return kind && options.length > 1
      ? html`<optgroup label=${t(kind)}>${options}</optgroup>`
      : options;
  });
  const onChange = ({ target }: Event): void => choose(modes[+(target as HTMLSelectElement).value]);
  return html`<select aria-label=${t('mode')} @change=${onChange}>
    ${groups}
  </select>`;
}
