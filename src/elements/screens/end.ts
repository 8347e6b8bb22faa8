import { html, type TemplateResult } from 'lit';
import {
  bestText,
  dateText,
  decimalText,
  durationText,
  ratingText,
  wordsText,
} from '../../i18n/phrases.ts';
import { toLetters } from '../../alphabets/alphabet.ts';
import type { Position } from '../../games/position.ts';
import type { EndReason, GameRecord } from '../../records/record.ts';
import { box, button, link, paragraph, section, title } from '../shared/controls.ts';
import { picture } from '../shared/picture.ts';
import type { Screen, Stage } from '../shared/stage.ts';
import { isNewRecord, type View } from '../view.ts';
import { reviewScreen } from './review.ts';
import { shareGame } from './share.ts';
import { dailyText, startLabel } from './start.ts';
import { statisticsScreen } from './statistics.ts';

function standingLines(view: View, record: GameRecord): string[] {
  const { t, verdict } = view;
  const standing = verdict ?? view.standing;
  const { rating = null, best = null } = standing ?? {};
  const change = (rating ?? 0) - (verdict?.ratingBefore ?? NaN);
  const moved =
    record.rated && !isNaN(change)
      ? ` ${change < 0 ? '−' : '+'}${decimalText(t, Math.abs(change))}`
      : '';
  return [
    record.deal.date ? dateText(t, record.deal.date) : '',
    record.rated ? '' : t('practice'),
    standing && rating !== null ? `${t('rating')} ${ratingText(t, standing)}${moved}` : '',
    best === null ? '' : `${t('record')} ${bestText(best, record)}`,
    view.unsaved ? t('unsaved') : '',
  ];
}

/** The result, beside the friend's if this was a challenge. */
function result(view: View, record: GameRecord, position: Position): unknown {
  const { t, rival, player } = view;
  const figure = ({ score }: Position, ms = 0): TemplateResult =>
    score >= (record.target ?? Infinity)
      ? html`<p><b class="huge strong">${durationText(ms)}</b><br />${t('points', score)}</p>`
      : html`<p><b class="huge strong">${score}</b>&nbsp;${t('unit', score)}</p>`;
  const facts = [
    paragraph(isNewRecord(view) && t('newRecord'), 'strong'),
    standingLines(view, record).map((line) => paragraph(line, 'muted')),
  ];
  const mine = figure(position, record.elapsedMs);
  if (!rival) return box('halves', picture(t('board'), position), box('', mine, facts));
  const side = (name: string, shown: Position, score: TemplateResult): TemplateResult =>
    box('stack', box('caption', name), picture(name, shown), score);
  return [
    box(
      'halves top',
      side(player, position, mine),
      side(t('friend'), rival.position, figure(rival.position, rival.moves.at(-1)?.at)),
    ),
    box('', facts, paragraph(rival.rejudged && t('rejudged'), 'muted')),
  ];
}

export function endScreen(stage: Stage): Screen {
  let shared: unknown;
  let answer = '';
  let lookUps = 0;

  async function lookUp(): Promise<void> {
    const { t, requests } = stage.view;
    const word = toLetters(stage.root.querySelector('input')?.value.trim() ?? '');
    const asked = ++lookUps;
    const known = await requests.engine('has', [word]);
    if (asked !== lookUps || !word) return;
    requests.announce((answer = t(known ? 'isWord' : 'unknownWords', word)));
  }

  async function share(record: GameRecord): Promise<void> {
    shared = await shareGame(stage, record);
    stage.afterPaint(() => {
      const text = stage.root.querySelector('textarea');
      text?.focus();
      text?.select();
    });
  }

  return (view) => {
    const { t, requests } = view;
    const record = view.record as GameRecord;
    const position = view.position as Position;
    // Today's daily and a challenge have one rated try, so their start screen comes first.
    const announced = view.invited || (view.date && view.date !== record.deal.date);
    // A sandboxed frame submits no forms, so the field listens for Enter itself.
    return box(
      'stack',
      box(
        'row',
        title(t(record.reason as EndReason)),
        link(t('menu'), () => requests.show()),
      ),
      result(view, record, position),
      paragraph(record.deal.date && dailyText(view), 'muted figures'),
      box(
        'row even',
        button(
          announced ? t('newGame') : startLabel(view, 'newGame'),
          () => (announced ? requests.show() : requests.start()),
          { kind: 'primary', part: 'start' },
        ),
        button(t('share'), () => share(record), { part: 'share' }),
      ),
      shared,
      box(
        'row even',
        button(t('review'), () => stage.open(reviewScreen(stage, record))),
        button(t('statistics'), () => stage.open(statisticsScreen(stage))),
      ),
      section(t('words'), paragraph(wordsText(position.words, ', '), 'words')),
      box(
        'row',
        html`<input
          class="grow"
          aria-label=${t('lookUp')}
          placeholder=${t('lookUp')}
          maxlength="40"
          autocomplete="off"
          autocorrect="off"
          spellcheck="false"
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && lookUp()}
        />`,
        button(t('check'), lookUp),
      ),
      paragraph(answer),
    );
  };
}
