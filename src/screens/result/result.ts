import { css, html, nothing, type TemplateResult } from 'lit';
import { TOP_RANK } from '../../games/rank.ts';
import type { Position } from '../../games/position.ts';
import { joined } from '../../i18n/phrases.ts';
import type { EndReason, GameRecord, Special } from '../../records/record.ts';
import { isSpoiler, type State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';
import { Screen } from '../shared/screen.ts';
import { canJudge } from '../shared/can-judge.ts';
import { celebrate, featsOf, renderFeat } from './feats.ts';
import { uiOf } from '../load.ts';
import { LookUp } from './look-up.ts';
import { nextRankText, Ranking, rankName, renderRankBar } from '../shared/ranks.ts';
import { renderScores } from './scores.ts';
import { Sharing } from '../shared/share.ts';
import { dailyText, startLabel } from '../start/start.ts';
import { WordList } from '../shared/word-list.ts';

/** A finished game. */
export class ResultScreen extends Screen {
  #ranking = new Ranking(this.host);
  #sharing: Sharing;
  #words: WordList;
  #lookUp: LookUp;

  constructor(host: Host) {
    super(host, {});
    const record = host.view.record as GameRecord;
    this.#sharing = new Sharing(host, record, this.#ranking);
    this.#words = new WordList(host, record);
    this.#lookUp = new LookUp(host, record);
    this.attempt(this.#showRank(record));
  }

  override viewChanged({ game, landed, rival, record }: State, before: State): void {
    // The move that ends a game lands on this screen's board, if that is the only one.
    if (landed && landed !== before.landed && !rival) {
      void this.animateAfterUpdate(uiOf(game), landed);
    }
    // A move that was made in time can arrive after another tab has called time.
    if (record && before.phase === 'over' && record.score !== before.record?.score) {
      this.#sharing = new Sharing(this.host, record, this.#ranking);
      this.attempt(this.#ranking.follow(record));
    }
  }

  render(view: State): TemplateResult {
    const { t } = view;
    const { store } = this.host;
    const record = view.record as GameRecord;
    const position = view.position as Position;
    const { date, special } = record.deal;
    const words = position.words.map(({ text }) => text);
    const feats = featsOf(view, this.#ranking.state.placing);
    return html`
      <div class="stack result">
        <div class="row">
          <h2 class="grow" tabindex="-1" data-focus>${t(record.reason as EndReason)}</h2>
          <button class="link" @click=${() => this.attempt(store.show())}>${t('menu')}</button>
        </div>
        ${record.target || !canJudge(store, record) ? nothing : this.#renderRank(view)}
        ${
          feats.length
            ? html`<div class="feats">${feats.map((feat) => renderFeat(view, feat))}</div>`
            : nothing
        }
        ${renderScores(view, record, position)}
        <p class="muted figures">${date && dailyText(view)}</p>
        ${this.#renderButtons(view, record)}
        <slot name="end"></slot>
        ${special?.words.length ? this.#renderTheme(view, special, words) : nothing}
        ${
          words.length
            ? html`<h3>${t('words')}</h3>
                ${this.#words.render(view, words)}`
            : nothing
        }
        ${this.#lookUp.render(view)}
      </div>
    `;
  }

  /** Its height is the same before the engine has answered, so that no button moves. */
  #renderRank({ t }: State): TemplateResult {
    const { placing } = this.#ranking.state;
    const toNext = placing && placing.rank < TOP_RANK && nextRankText(t, placing);
    return html`
      <div class="placing">
        <p class="rank">${placing && rankName(t, placing.rank)}</p>
        ${renderRankBar(t, placing)}
        <p class="muted">${joined(placing && t('parIs', placing.par), toNext)}</p>
      </div>
    `;
  }

  #renderButtons(view: State, record: GameRecord): TemplateResult {
    const { t, invited, next } = view;
    const { store } = this.host;
    const isDaily = !!record.deal.date;
    // Today's daily and a challenge have one rated try, so their start screen comes first.
    const viaStart = invited || (next?.date && next.date !== record.deal.date);
    const share = this.#sharing.renderButton(view, isDaily);
    const newGame = html`
      <button
        class=${isDaily ? '' : 'primary'}
        part="start"
        @click=${() => this.attempt(viaStart ? store.show() : store.start())}
      >
        ${viaStart ? t('newGame') : startLabel(view, 'newGame')}
      </button>
    `;
    return html`
      <div class="row even">${isDaily ? [share, newGame] : [newGame, share]}</div>
      ${this.#sharing.renderOutcome(view)}
      <div class="row even">
        <button @click=${() => store.open({ name: 'review', record })}>${t('review')}</button>
        <button @click=${() => store.open({ name: 'statistics' })}>${t('statistics')}</button>
      </div>
    `;
  }

  #renderTheme(view: State, { title, words }: Special, scored: string[]): TemplateResult {
    const { t, record } = view;
    const found = words.filter((word) => scored.includes(word));
    const missed = words.filter((word) => !scored.includes(word));
    const missedList = isSpoiler(view, record?.deal.date)
      ? html`<p class="muted">${t('themeWordsLater')}</p>`
      : html`<h3>${t('themeWordsMissed')}</h3>
          ${this.#words.renderLinks(missed)}`;
    return html`
      <h3>${joined(title, t('themeWordsFound', found.length, words.length))}</h3>
      ${found.length ? this.#words.renderLinks(found) : nothing}
      ${missed.length ? missedList : nothing}
    `;
  }

  async #showRank(record: GameRecord): Promise<void> {
    await this.#ranking.follow(record);
    await this.host.updateComplete;
    const { renderRoot, view } = this.host;
    // Only a game that has just ended has a verdict.
    if (view.verdict && !this.signal.aborted) {
      celebrate(renderRoot, featsOf(view, this.#ranking.state.placing));
    }
  }
}

export const resultStyles = css`
  .result h2 {
    color: var(--_muted);
    font-size: 14px;
    font-weight: 600;
  }
  .result .huge {
    display: inline-block;
  }
  .placing {
    display: grid;
    grid-template-rows: 40px 6px 19px;
    gap: 7px;
    margin-top: -14px;
  }
  .placing .ranks {
    height: auto;
  }
  .rank {
    overflow: hidden;
    font-size: 34px;
    font-weight: 700;
    letter-spacing: -0.01em;
    line-height: 42px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
