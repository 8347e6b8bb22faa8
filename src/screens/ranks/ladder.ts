import { css, html, nothing, type TemplateResult } from 'lit';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';
import { Ranking, rankName } from '../shared/ranks.ts';
import { Screen, type ScreenModule } from '../shared/screen.ts';

/** All the ranks of the deal on show, with the score that each takes, and what par is. */
class LadderScreen extends Screen {
  #ranking = new Ranking(this.host);

  constructor(host: Host) {
    super(host, {});
    this.attempt(this.#ranking.follow(host.view.record as GameRecord));
  }

  render({ t }: State): TemplateResult {
    const { placing } = this.#ranking.state;
    const rungs = placing?.thresholds.map((least, rank) => {
      const isOwn = rank === placing.rank;
      return html`
        <li class=${rank <= placing.rank ? 'reached' : ''} aria-current=${isOwn ? 'step' : nothing}>
          <span class="grow">${rankName(t, rank)}</span>
          ${isOwn ? html`<small>${t('you')}: ${placing.score}</small>` : nothing}
          <span class="least">${least}</span>
        </li>
      `;
    });
    return html`
      <div class="stack">
        ${this.renderHeader(t('ladder'))}
        <ol class="ladder">
          ${rungs?.reverse()}
        </ol>
        <p class="muted"><b>${placing && `${t('parIs', placing.par)}.`}</b> ${t('parMeans')}</p>
      </div>
    `;
  }
}

export const open: ScreenModule['open'] = (host) => new LadderScreen(host);

export const styles = [
  css`
    .ladder {
      padding: 0;
    }
    .ladder li {
      display: flex;
      gap: 12px;
      align-items: center;
      min-height: 36px;
      padding: 0 12px;
      border-radius: var(--_radius);
    }
    .ladder li::before {
      content: '';
      width: 8px;
      height: 8px;
      border: 2px solid var(--_muted);
      border-radius: 50%;
      forced-color-adjust: none;
    }
    .ladder .reached::before {
      border-color: var(--_strong);
      background: var(--_strong);
    }
    .ladder [aria-current] {
      background: var(--_tint);
      color: var(--_strong);
      font-weight: 700;
    }
    .least {
      min-width: 3ch;
      font-variant-numeric: tabular-nums;
      text-align: right;
    }
  `,
];
