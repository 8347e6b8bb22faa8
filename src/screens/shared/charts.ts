import { css, html, type TemplateResult } from 'lit';

export interface Bar {
  filled: number;
  /** The height of the pale bar behind the filled one. */
  whole?: number;
  caption?: string | number;
  /** Written on top of the bar. */
  figure?: string | number;
  current?: boolean;
}

/** A chart with its highest and lowest values written beside it. */
const withScale = (top: unknown, bottom: unknown, chart: TemplateResult): TemplateResult => html`
  <div class="scaled">
    <div class="scale" aria-hidden="true"><span>${top}</span><span>${bottom}</span></div>
    ${chart}
  </div>
`;

/** `label` tells a screen reader all that the bars show. */
export function barChart(
  label: string,
  bars: Bar[],
  format: (value: number) => string = String,
): TemplateResult {
  const tallest = Math.max(1, ...bars.map(({ filled, whole = filled }) => whole));
  const percent = (value: number): string => `${(100 * value) / tallest}%`;
  const drawn = bars.map(
    ({ filled, whole = filled, caption, figure, current }) =>
      html`<div class=${current ? 'current' : ''}>
        <i .style=${`--_filled:${percent(filled)};--_whole:${percent(whole)}`}
          >${figure ? html`<b>${figure}</b>` : ''}</i
        >${caption}
      </div>`,
  );
  const chart = html`<div class="chart" role="img" aria-label=${label}>${drawn}</div>`;
  return withScale(format(tallest), format(0), chart);
}

export function lineChart(label: string, values: number[]): TemplateResult {
  const lowest = Math.floor(Math.min(...values));
  const highest = Math.max(Math.ceil(Math.max(...values)), lowest + 1);
  const points = values.map(
    (value, i) =>
      `${(400 * i) / (values.length - 1)},${(64 * (highest - value)) / (highest - lowest)}`,
  );
  const chart = html`<svg
    class="trend"
    viewBox="0 0 400 64"
    preserveAspectRatio="none"
    role="img"
    aria-label=${label}
  >
    <polyline points=${points.join(' ')} vector-effect="non-scaling-stroke" />
  </svg>`;
  return withScale(highest, lowest, chart);
}

export const chartStyles = css`
  .scaled {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px;
    padding-top: 12px;
  }
  .scale {
    display: grid;
    align-content: space-between;
    height: 76px;
    margin-top: -6px;
    color: var(--_muted);
    font-size: 11px;
    line-height: 12px;
    text-align: right;
  }
  .scale + * {
    border-top: 1px dotted var(--_line);
  }
  .chart {
    display: flex;
    gap: 2px;
    forced-color-adjust: none;
    font-size: 11px;
    text-align: center;
    white-space: nowrap;
  }
  .chart > * {
    flex: 1;
    min-width: 0;
  }
  .chart b {
    position: absolute;
    inset: auto 0 var(--_whole);
    font-style: normal;
  }
  .chart i {
    position: relative;
    display: block;
    height: 64px;
    background: linear-gradient(
      to top,
      var(--_accent) var(--_filled),
      var(--_line) 0 var(--_whole),
      transparent 0
    );
    border-bottom: 1px solid var(--_line);
  }
  .chart .current i {
    border-bottom: 0;
    box-shadow:
      0 2px var(--_paper),
      0 5px var(--_ink);
  }
  .trend {
    width: 100%;
    height: 65px;
    border-bottom: 1px solid var(--_line);
    color: var(--_strong);
    overflow: visible;
  }
`;
