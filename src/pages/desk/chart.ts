import { html, svg, type TemplateResult } from 'lit';
import { joined } from '../../i18n/phrases.ts';
import { shortDate } from './texts.ts';

const WIDTH = 400;
const HEIGHT = 130;
/** The room for the scale, and for the dates. */
const MARGIN = { left: 40, top: 8, bottom: 20 };

export interface Bars {
  name: string;
  /** One for each date. */
  values: (number | null | undefined)[];
}

export interface Scale {
  /** The scale's lines are at round numbers of this. */
  unit: number;
  format(value: number): string;
}

/** The least round number that is at least `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(value)));
  return Math.max(1, Math.ceil(value / power)) * power;
}

/** A bar for each date. Later bars are drawn over earlier ones, so they must be a part of those. */
export function renderChart(dates: string[], layers: Bars[], scale: Scale): TemplateResult {
  const highest = Math.max(...layers.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const step = roundUp(highest / scale.unit / 2) * scale.unit;
  const slot = (WIDTH - MARGIN.left) / dates.length;
  const xOf = (day: number): number => MARGIN.left + day * slot;
  const yOf = (value: number): number => HEIGHT * (1 - value / (2 * step));

  const lines = [0, step, 2 * step].map(
    (value) => svg`<path d="M${MARGIN.left} ${yOf(value)}H${WIDTH}" />
      <text x=${MARGIN.left - 5} y=${yOf(value) + 4} text-anchor="end">${scale.format(value)}</text>`,
  );
  const days = dates.map((date, day) => {
    const bars = layers.flatMap(({ name, values: { [day]: value } }) =>
      value == null ? [] : { name, value },
    );
    const label = joined(
      shortDate(date),
      ...bars.map(({ name, value }) => `${name} ${scale.format(value)}`),
    );
    return svg`<g role="img" aria-label=${label}>
      <title>${label}</title>
      ${bars.map(({ value }) => svg`<rect x=${xOf(day) + 1} y=${yOf(value)} width=${slot - 2} height=${HEIGHT - yOf(value)} />`)}
      ${day % 7 ? '' : svg`<text x=${xOf(day)} y=${HEIGHT + 15}>${shortDate(date)}</text>`}
    </g>`;
  });
  return html`<figure class="chart">
    <figcaption>${layers.map(({ name }) => html`<span>${name}</span>`)}</figcaption>
    <svg viewBox="0 ${-MARGIN.top} ${WIDTH} ${MARGIN.top + HEIGHT + MARGIN.bottom}">
      <g aria-hidden="true">${lines}</g>
      ${days}
    </svg>
  </figure>`;
}
