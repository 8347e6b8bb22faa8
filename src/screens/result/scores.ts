import { html, type TemplateResult } from 'lit';
import type { Position } from '../../games/position.ts';
import { bestText, dateText, decimalText, durationText, ratingText } from '../../i18n/phrases.ts';
import type { Translate } from '../../i18n/translator.ts';
import { isPractice, type GameRecord } from '../../records/record.ts';
import { lettersOf } from '../../records/letters.ts';
import { storageNote, type State } from '../../session/state.ts';
import { uiOf } from '../load.ts';

/** The difference between two ratings as they are shown, so that the three figures agree. */
function ratingChangeText(t: Translate, before: number, after: number): string {
  const change = Number(after.toFixed(1)) - Number(before.toFixed(1));
  return `${change < 0 ? '−' : '+'}${decimalText(t, Math.abs(change))}`;
}

function standingLines(view: State, record: GameRecord): string[] {
  const { t, verdict } = view;
  const standing = verdict ?? view.standing;
  const { rating = null, best = null } = standing ?? {};
  const before = record.rated ? (verdict?.ratingBefore ?? null) : null;
  const moved = before === null || rating === null ? '' : ` ${ratingChangeText(t, before, rating)}`;
  return [
    record.deal.date ? dateText(t, record.deal.date) : '',
    isPractice(record) ? t('practice') : '',
    standing && rating !== null ? `${t('rating')} ${ratingText(t, standing)}${moved}` : '',
    best === null ? '' : `${t('record')} ${bestText(best, record)}`,
    storageNote(view),
  ];
}

/** The board and the score, beside the friend's if this was a challenge. */
export function renderScores(view: State, record: GameRecord, position: Position): TemplateResult {
  const { t, rival, player } = view;
  const theme = record.deal.special?.words;
  const picture = (label: string, shown: Position): TemplateResult =>
    uiOf(record.game).picture(shown, { label, letters: lettersOf(record), theme });
  const figure = ({ score }: Position, ms = 0): TemplateResult =>
    score >= (record.target ?? Infinity)
      ? html`<p><b class="huge strong">${durationText(ms)}</b><br />${t('points', score)}</p>`
      : html`<p><b class="huge strong">${score}</b>&nbsp;${t('unit', score)}</p>`;
  const facts = standingLines(view, record).map((line) => html`<p class="muted">${line}</p>`);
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
    <p>${record.challenge === rival.order.challenge ? '' : t('invitedLate')}</p>
    <div class="halves top">
      ${side(player, position, record.elapsedMs)}
      ${side(t('friend'), rival.position, rival.moves.at(-1)?.at)}
    </div>
    <div>
      ${facts}
      <p class="muted">${rival.rejudged ? t('rejudged') : ''}</p>
    </div>
  `;
}
