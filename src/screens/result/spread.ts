// How everyone did. Loaded only by a widget that has `scores`.
import { css, html, nothing, type TemplateResult } from 'lit';
import { spreadMessages } from '../../i18n/messages/spread.ts';
import { addMessages } from '../../i18n/translator.ts';
import type { State } from '../../session/state.ts';
import { classes, range } from '../shared/rendering.ts';
import type { Spread } from '../../session/facts.ts';

addMessages(spreadMessages);

/** With fewer, a place among them says little. */
const ENOUGH_PLAYERS = 20;
const BANDS = 20;

const countWhere = ({ counts }: Spread, fits: (score: number) => boolean): number =>
  Object.entries(counts).reduce((sum, [score, count]) => sum + (fits(+score) ? +count : 0), 0);

function renderBands({ t }: State, spread: Spread, own: number): TemplateResult {
  const highest = Object.keys(spread.counts).reduce((most, score) => Math.max(most, +score), own);
  const width = Math.ceil(highest / BANDS) || 1;
  const bandOf = (score: number): number => Math.min(BANDS - 1, Math.floor(score / width));
  const bands = range(BANDS).map((band) => countWhere(spread, (score) => bandOf(score) === band));
  const tallest = Math.max(1, ...bands);
  const renderBand = (count: number, band: number): TemplateResult => {
    const isOwn = band === bandOf(own);
    return html`<i
      class=${classes('band', { own: isOwn })}
      .style=${`height:${(100 * count) / tallest}%`}
      >${isOwn ? html`<b>${t('you')}</b>` : nothing}</i
    >`;
  };
  return html`
    <div role="img" aria-label=${t('spreadToday', own, highest)}>
      <div class="bands">${bands.map(renderBand)}</div>
      <div class="scale muted"><span>0</span><span>${t('points', width * BANDS)}</span></div>
    </div>
  `;
}

export function render(view: State): unknown {
  const { t, spread, record } = view;
  if (!spread?.players || !record) return nothing;
  const { players } = spread;
  const readers = `${players}`.replace(/\B(?=(\d{3})+$)/g, t('thousands'));
  const percent = Math.floor((100 * countWhere(spread, (score) => score < record.score)) / players);
  const hasEnough = players >= ENOUGH_PLAYERS;
  const line =
    hasEnough && percent >= 50
      ? t('betterThan', percent, readers)
      : t('readersPlayed', readers, players);
  return html`<div class="everyone">
    <p class="strong">${line}</p>
    ${hasEnough ? renderBands(view, spread, record.score) : nothing}
  </div>`;
}

export const styles = css`
  .everyone {
    padding: 6px 0;
    text-align: center;
  }
  .everyone .bands {
    display: flex;
    gap: 2px;
    align-items: end;
    height: 56px;
    margin-top: 24px;
    border-bottom: 1px solid var(--_muted);
    forced-color-adjust: none;
  }
  .everyone .band {
    position: relative;
    flex: 1;
    border-radius: 2px 2px 0 0;
    background: var(--_line);
  }
  .everyone .own {
    min-height: 4px;
    background: var(--_strong);
  }
  .everyone b {
    position: absolute;
    bottom: 100%;
    left: 50%;
    color: var(--_strong);
    font-size: 13px;
    font-style: normal;
    white-space: nowrap;
    translate: -50%;
  }
  .everyone .scale {
    display: flex;
    justify-content: space-between;
  }
`;
