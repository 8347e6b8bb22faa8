import { html, nothing, type TemplateResult } from 'lit';
import type { Position } from '../games/position.ts';
import {
  bestText,
  dateText,
  decimalText,
  durationText,
  ratingText,
  wordsText,
} from '../i18n/phrases.ts';
import { loadPart } from '../platform/parts.ts';
import type { EndReason, GameRecord } from '../records/record.ts';
import { lettersOf } from '../records/version.ts';
import { storageNote, type State } from '../store/state.ts';
import type { Host } from '../ui/controller.ts';
import { Screen } from '../ui/screen.ts';
import { uiOf } from './game-uis.ts';
import { dailyText, startLabel } from './start.ts';

/** A first game is always the best so far, but a score of 0 is nothing to cheer. */
export const isNewRecord = ({ verdict, record }: State): boolean =>
  !!verdict?.isBest && !!record?.score;

function standingLines(view: State, record: GameRecord): string[] {
  const { t, verdict } = view;
  const standing = verdict ?? view.standing;
  const { rating = null, best = null } = standing ?? {};
  const change = (rating ?? 0) - (verdict?.ratingBefore ?? NaN);
  const sign = change < 0 ? '−' : '+';
  const moved = record.rated && !isNaN(change) ? ` ${sign}${decimalText(t, Math.abs(change))}` : '';
  return [
    record.deal.date ? dateText(t, record.deal.date) : '',
    record.rated ? '' : t('practice'),
    standing && rating !== null ? `${t('rating')} ${ratingText(t, standing)}${moved}` : '',
    best === null ? '' : `${t('record')} ${bestText(best, record)}`,
    storageNote(view),
  ];
}

/** The score, beside the friend's if this was a challenge. */
function renderScores(view: State, record: GameRecord, position: Position): TemplateResult {
  const { t, rival, player } = view;
  const picture = (label: string, shown: Position): TemplateResult =>
    uiOf(record.game).picture(shown, { label, letters: lettersOf(record) });
  const figure = ({ score }: Position, ms = 0): TemplateResult =>
    score >= (record.target ?? Infinity)
      ? html`<p><b class="huge strong">${durationText(ms)}</b><br />${t('points', score)}</p>`
      : html`<p><b class="huge strong">${score}</b>&nbsp;${t('unit', score)}</p>`;
  const facts = html`
    <p class="strong">${isNewRecord(view) ? t('newRecord') : nothing}</p>
    ${standingLines(view, record).map((line) => html`<p class="muted">${line}</p>`)}
  `;
  if (!rival) {
    return html`
      <div class="halves">
        ${picture(t('board'), position)}
        <div>${figure(position, record.elapsedMs)} ${facts}</div>
      </div>
    `;
  }
  const side = (name: string, shown: Position, ms?: number): TemplateResult => html`
    <div class="stack">
      <div class="caption">${name}</div>
      ${picture(name, shown)} ${figure(shown, ms)}
    </div>
  `;
  return html`
    <div class="halves top">
      ${side(player, position, record.elapsedMs)}
      ${side(t('friend'), rival.position, rival.moves.at(-1)?.at)}
    </div>
    <div>
      ${facts}
      <p class="muted">${rival.rejudged ? t('rejudged') : nothing}</p>
    </div>
  `;
}

/** A finished game. */
export class ResultScreen extends Screen<{ shared?: unknown; answer?: string }> {
  #lookUps = 0;

  constructor(host: Host) {
    super(host, {});
  }

  override viewChanged({ game, landed, rival }: State, before: State): void {
    // The move that ends a game lands on this screen's board, if that is the only one.
    if (landed && landed !== before.landed && !rival) {
      void this.animateAfterUpdate(uiOf(game), landed);
    }
  }

  render(view: State): TemplateResult {
    const { t, invited, next } = view;
    const { store } = this.host;
    const record = view.record as GameRecord;
    const position = view.position as Position;
    // Today's daily and a challenge have one rated try, so their start screen comes first.
    const viaStart = invited || (next?.date && next.date !== record.deal.date);
    return html`
      <div class="stack">
        <div class="row">
          <h2 class="grow" tabindex="-1" data-focus>${t(record.reason as EndReason)}</h2>
          <button class="link" @click=${() => this.attempt(store.show())}>${t('menu')}</button>
        </div>
        ${renderScores(view, record, position)}
        <p class="muted figures">${record.deal.date && dailyText(view)}</p>
        <div class="row even">
          <button
            class="primary"
            part="start"
            @click=${() => this.attempt(viaStart ? store.show() : store.start())}
          >
            ${viaStart ? t('newGame') : startLabel(view, 'newGame')}
          </button>
          <button part="share" @click=${() => this.attempt(this.#share(record))}>
            ${t('share')}
          </button>
        </div>
        ${this.state.shared}
        <div class="row even">
          <button @click=${() => store.open({ name: 'review', record })}>${t('review')}</button>
          <button @click=${() => store.open({ name: 'statistics' })}>${t('statistics')}</button>
        </div>
        <slot name="end"></slot>
        ${
          position.words.length
            ? html`<h3>${t('words')}</h3>
                <p class="words">${wordsText(position.words, ', ')}</p>`
            : nothing
        }
        ${this.#renderLookUp(view)}
      </div>
    `;
  }

  #renderLookUp({ t }: State): TemplateResult {
    // A sandboxed frame submits no forms, so the field listens for Enter itself.
    const onKey = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Enter' && !isComposing) this.attempt(this.#lookUp());
    };
    return html`
      <div class="row">
        <input
          class="grow"
          aria-label=${t('lookUp')}
          placeholder=${t('lookUp')}
          maxlength="40"
          autocomplete="off"
          autocorrect="off"
          spellcheck="false"
          @keydown=${onKey}
        />
        <button @click=${() => this.attempt(this.#lookUp())}>${t('check')}</button>
      </div>
      <p>${this.state.answer}</p>
    `;
  }

  async #lookUp(): Promise<void> {
    const { renderRoot, store, view } = this.host;
    const typed = renderRoot.querySelector('input')?.value.trim() ?? '';
    const asked = ++this.#lookUps;
    const { word, kind } = await store.ask('lookUp', [view.game, typed]);
    if (asked !== this.#lookUps || !word) return;
    const answer = view.t(kind ? 'isWord' : 'unknownWords', word);
    this.setState({ answer });
    this.host.announce(answer);
  }

  async #share(record: GameRecord): Promise<void> {
    const { shareGame } = await loadPart(() => import('./share.ts'));
    this.setState({ shared: await shareGame(this.host, record) });
    await this.focusAfterUpdate('textarea');
  }
}
