import { html, nothing, type TemplateResult } from 'lit';
import { TOP_RANK } from '../../games/rank.ts';
import { dateText, joined, resultText } from '../../i18n/phrases.ts';
import type { Translate } from '../../i18n/translator.ts';
import { challengeUrl, share } from '../../platform/share.ts';
import { encodeChallenge } from '../../records/challenge-code.ts';
import { positionOf } from '../../records/positions.ts';
import { hasFoundTheme } from '../../records/rank.ts';
import { isPractice, seriesName, type GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from './controller.ts';
import { rankName, type Ranking } from './ranks.ts';
import { themeCountText } from './theme-count.ts';
import { coverOf, uiOf } from '../game-uis.ts';

const rankLine = (t: Translate, rank: number): string =>
  `${'★'.repeat(rank)}${'☆'.repeat(TOP_RANK - rank)} ${rankName(t, rank)}`;

function themeLines(t: Translate, record: GameRecord): string[] {
  if (hasFoundTheme(record)) return [`🏆 ${t('themeFound')}`];
  const count = themeCountText({ t, record });
  return count ? [t('themeCount', count)] : [];
}

function shareText({ t, options }: State, record: GameRecord, rank?: number): string {
  const { date, series, special } = record.deal;
  const day = date && dateText(t, date);
  return [
    joined(
      coverOf(record.game).title?.(t, record) ?? t(record.game),
      // A record has the series' name in lower case.
      series === seriesName(options.seriesTitle ?? '') ? options.seriesTitle : series,
      special?.title,
      day,
      isPractice(record) && t('practice'),
    ),
    ...(rank === undefined ? [] : [rankLine(t, rank)]),
    ...themeLines(t, record),
    resultText(t, record),
    ...(uiOf(record.game).shareLines?.(positionOf(record), record) ?? []),
    t('dare'),
  ].join('\n');
}

/** Shares a result with its challenge link. It is loaded ahead, as a browser shares only on a tap. */
export class Sharing extends Controller<{ copied?: boolean; toCopy?: string }> {
  #record: GameRecord;
  #ranking: Ranking;

  constructor(host: Host, record: GameRecord, ranking: Ranking) {
    super(host, {});
    this.#record = record;
    this.#ranking = ranking;
  }

  renderButton({ t }: State, isMain = false): TemplateResult {
    return html`
      <button
        class=${isMain ? 'primary' : 'outlined'}
        part="share"
        @click=${() => this.attempt(this.#share())}
      >
        ${t('share')}
      </button>
    `;
  }

  renderOutcome({ t }: State): unknown {
    const { copied, toCopy } = this.state;
    if (copied) return html`<p class="muted centred">${t('copied')}</p>`;
    if (!toCopy) return nothing;
    return html`
      <label class="stack muted">
        ${t('copyThis')}
        <textarea
          rows="6"
          readonly
          .value=${toCopy}
          @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
        ></textarea>
      </label>
    `;
  }

  async #share(): Promise<void> {
    const { store, view } = this.host;
    const { game, deal } = this.#record;
    const ranking = this.#ranking;
    // Only a tap right after the screen opens has to wait. A game is shared even if that fails.
    if (!ranking.state.placing) await ranking.follow(this.#record).catch(store.report);
    const text = shareText(view, this.#record, ranking.state.placing?.rank);
    const url = challengeUrl(encodeChallenge(this.#record));
    const isOursToShare = store.emit('solo-share', { game, deal: deal.id, text, url });
    const way = isOursToShare ? await share(text, url) : 'shared';
    this.setState({ copied: way === 'copied', toCopy: way === 'manual' ? `${text}\n${url}` : '' });
    if (way === 'copied') this.host.announce(view.t('copied'));
    await this.focusAfterUpdate('textarea');
  }
}
