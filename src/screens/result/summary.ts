// What the result leads with: the rank, the three figures, and who won a head-to-head.
import { html, nothing, type TemplateResult } from 'lit';
import { TOP_RANK } from '../../games/rank.ts';
import {
  bestText,
  decimalText,
  durationText,
  joined,
  ratingText,
  resultText,
} from '../../i18n/phrases.ts';
import type { Translate } from '../../i18n/translator.ts';
import { isPractice, type GameRecord } from '../../records/record.ts';
import { storageNote, type State } from '../../session/state.ts';
import { nextRankText, rankName, renderRankBar, type Placing } from '../shared/ranks.ts';
import { markWords } from '../shared/word-language.ts';
import { friendsTerms, resultOf, termsOf, type Result } from '../shared/friend.ts';
import { streakOf } from '../shared/days.ts';
import type { Rival } from '../../session/facts.ts';

/** Its height is the same before the engine has answered, so that no button moves. */
export function renderRank(
  { t }: State,
  placing: Placing | undefined,
  openLadder: () => void,
): TemplateResult {
  const toNext = placing && placing.rank < TOP_RANK && nextRankText(t, placing);
  return html`
    <button class="placing" @click=${openLadder}>
      <span class="rank">${placing && rankName(t, placing.rank)}</span>
      ${renderRankBar(t, placing)}
      <span class="link">${placing ? joined(t('parIs', placing.par), toNext) : t('ladder')}</span>
    </button>
  `;
}

const figure = (kind: string, value: unknown, name: string): TemplateResult =>
  html`<p class=${kind}><b>${value}</b> ${name}</p>`;

/** The score, or the time of a race that was won; the best word; and the streak. */
export function renderFigures(
  view: State,
  record: GameRecord,
  bestWord: string | undefined,
  isChecked: boolean,
): TemplateResult {
  const { t } = view;
  const { score, reason, elapsedMs = 0, deal } = record;
  const streak = deal.date && streakOf(view);
  const total =
    reason === 'target'
      ? figure('score', durationText(elapsedMs), t('points', score))
      : figure('score', score, t('unit', score));
  return html`
    <div class="figures">
      ${view.rival ? nothing : total}
      ${bestWord ? figure(isChecked ? 'best-word' : 'best-word unchecked', markWords(view, bestWord), t('bestWord')) : nothing}
      ${streak ? figure('', streak, t('streakUnit', streak)) : nothing}
    </div>
  `;
}

/** A race goes to the quicker of those who got there, and any other game to the higher score. */
function leadOver(own: Result, theirs: Result): number {
  const bothArrived = own.reason === 'target' && theirs.reason === 'target';
  if (!bothArrived) return own.score - theirs.score;
  // Times are shown, and so compared, in whole seconds.
  const seconds = ({ elapsedMs = 0 }: Result): number => Math.floor(elapsedMs / 1000);
  return seconds(theirs) - seconds(own);
}

export function winnerText(t: Translate, record: GameRecord, rival: Rival): string {
  const lead = leadOver(record, resultOf(rival));
  return t(lead > 0 ? 'youWon' : lead < 0 ? 'friendWon' : 'drawn');
}

export function renderHeadToHead(view: State, record: GameRecord, rival: Rival): TemplateResult {
  const { t, player } = view;
  const theirs = resultOf(rival);
  const lead = leadOver(record, theirs);
  const side = (
    name: string,
    result: Result,
    isAhead: boolean,
    terms: string,
  ): TemplateResult => html`
    <p class=${isAhead ? 'ahead' : ''}>
      <span class="caption" dir="auto">${name}</span> <b>${resultText(t, result)}</b> ${terms}
    </p>
  `;
  return html`
    <p class="rank">${winnerText(t, record, rival)}</p>
    <div class="figures sides">
      ${side(player, record, lead > 0, termsOf(view, record, isPractice(record)))}
      ${side(t('friend'), theirs, lead < 0, friendsTerms(view, rival))}
    </div>
    <p class="muted">${record.challenge === rival.order.challenge ? '' : t('invitedLate')}</p>
    <p class="muted">${rival.rejudged ? t('rejudged') : ''}</p>
  `;
}

/** The difference between two ratings as they are shown, so that the three figures agree. */
function ratingChangeText(t: Translate, before: number, after: number): string {
  const change = Number(after.toFixed(1)) - Number(before.toFixed(1));
  return `${change < 0 ? '−' : '+'}${decimalText(t, Math.abs(change))}`;
}

export function standingText(view: State, record: GameRecord): string {
  const { t, verdict } = view;
  const standing = verdict ?? view.standing;
  const { rating = null, best = null } = standing ?? {};
  const before = record.rated ? (verdict?.ratingBefore ?? null) : null;
  const moved = before === null || rating === null ? '' : ` ${ratingChangeText(t, before, rating)}`;
  return joined(
    standing && rating !== null && `${t('rating')} ${ratingText(t, standing)}${moved}`,
    best !== null && `${t('record')} ${bestText(best, record)}`,
    storageNote(view),
  );
}
