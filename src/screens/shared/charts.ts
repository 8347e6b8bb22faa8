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

/** `label` tells a screen reader all that the bars show. */
export function barChart(label: string, bars: Bar[]): TemplateResult {
  const tallest = Math.max(1, ...bars.map(({ filled, whole = filled }) => whole));
  const percent = (value: number): string => `${(100 * value) / tallest}%`;
  const classes = bars.some(({ figure }) => figure) ? 'chart with-figures' : 'chart';
  return html`<div class=${classes} role="img" aria-label=${label}>
    ${bars.map(
      ({ filled, whole = filled, caption, figure, current }) =>
        html`<div class=${current ? 'current' : ''}>
          <i .style=${`--_filled:${percent(filled)};--_whole:${percent(whole)}`}
            >${figure ? html`<b>${figure}</b>` : ''}</i
          >${caption}
        </div>`,
    )}
  </div>`;
}

export function lineChart(label: string, values: number[]): TemplateResult {
  const lowest = Math.min(...values);
  const span = Math.max(...values) - lowest || 1;
  const points = values.map(
    (value, i) => `${(400 * i) / (values.length - 1)},${64 - (60 * (value - lowest)) / span}`,
  );
  return html`<svg class="trend" viewBox="0 0 400 68" role="img" aria-label=${label}>
    <polyline points=${points.join(' ')} />
  </svg>`;
}

export const chartStyles = css`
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
  .chart.with-figures {
    padding-top: 16px;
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
    color: var(--_strong);
    overflow: visible;
  }
`;
