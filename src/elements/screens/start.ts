import { html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/en.ts';
import {
  bestText,
  dateText,
  joined,
  modeText,
  ratingText,
  resultText,
} from '../../i18n/phrases.ts';
import type { Mode } from '../../games/mode.ts';
import { streakOn } from '../../history/dailies.ts';
import { box, button, link, paragraph, title } from '../shared/controls.ts';
import type { Stage } from '../shared/stage.ts';
import type { View } from '../view.ts';
import { calendarScreen } from './calendar.ts';
import { emblem, helpScreen } from './help.ts';
import { statisticsScreen } from './statistics.ts';

export const startLabel = ({ t, nextIsRated }: View, key: MessageKey): string =>
  joined(t(key), !nextIsRated && t('practice'));

const familyOf = ({ limitMs, target }: Mode): 'race' | 'timed' | 'untimed' =>
  target ? 'race' : limitMs ? 'timed' : 'untimed';

function modeChooser({ t, modes, mode, requests }: View): unknown {
  if (modes.length < 2 || !mode) return '';
  const choices = (offered: Mode[], name: (each: Mode) => string): TemplateResult =>
    box(
      'row even modes',
      offered.map((each) =>
        button(name(each), () => requests.chooseMode(each), { pressed: name(each) === name(mode) }),
      ),
    );
  const families = modes.filter((each, i) => !i || familyOf(each) !== familyOf(modes[i - 1]));
  const siblings = modes.filter((each) => familyOf(each) === familyOf(mode));
  const byLength = (each: Mode): string => modeText(t, each);
  return families.length === modes.length
    ? choices(modes, byLength)
    : [
        choices(families, (each) => t(familyOf(each))),
        siblings[1] ? choices(siblings, byLength) : box('modes'),
      ];
}

/** The streak and the wait for the next daily, where there is one. */
export function dailyText({ t, dailies, today, minutesToNext }: View): string {
  const streak = streakOn(dailies, today);
  return joined(
    streak && t('streak', streak),
    minutesToNext &&
      dailies?.results.has(today) &&
      t('nextBoard', Math.floor(minutesToNext / 60), minutesToNext % 60),
  );
}

function invitation({ t, rival }: View): unknown {
  if (!rival) return '';
  const { order, position, moves, rejudged } = rival;
  const reason = position.score >= (order.target ?? Infinity) ? 'target' : undefined;
  const result = resultText(t, { score: position.score, reason, elapsedMs: moves.at(-1)?.at });
  return [
    paragraph(t('invited', result), 'strong'),
    paragraph(joined(modeText(t, order), rejudged && t('rejudged')), 'muted'),
  ];
}

export function drawStart(stage: Stage, view: View): TemplateResult {
  const { t, game, date, dailies, rival, standing, mode, failure, unsaved, requests } = view;
  const result = date && !rival && dailies?.results.get(date);
  const best = standing?.best ?? null;
  const standingText = joined(
    best !== null && mode && `${t('record')} ${bestText(best, mode)}`,
    standing && standing.rating !== null && `${t('rating')} ${ratingText(t, standing)}`,
    unsaved && t('unsaved'),
  );
  const language = t(view.lexicon?.alphabet === 'is' ? 'icelandic' : 'english');
  const usesUpDaily = date && game === 'solo' && view.modes[1] && !mode?.limitMs;
  const intro = usesUpDaily ? t('practiceUsesUp') : t(`${game}Intro`, language);
  return box(
    'cover',
    emblem(t, game),
    box('', title(t(game)), paragraph(date && dateText(t, date), 'muted')),
    failure
      ? html`<p class="bad" role="alert">${failure}</p>`
      : result
        ? button(t('yourResult', resultText(t, result)), () => requests.show(result))
        : invitation(view) || paragraph(intro, 'intro'),
    paragraph(date && dailyText(view), 'muted'),
    rival ? '' : modeChooser(view),
    button(startLabel(view, failure ? 'normalGame' : 'start'), () => requests.start(), {
      kind: 'primary',
      part: 'start',
    }),
    box(
      'row wrap',
      link(t('help'), () => stage.open(helpScreen(stage))),
      rival
        ? link(t('normalGame'), requests.decline)
        : [
            date && link(t('calendar'), () => stage.open(calendarScreen(stage))),
            link(t('statistics'), () => stage.open(statisticsScreen(stage))),
          ],
    ),
    paragraph(standingText, 'muted'),
  );
}

/** Before there is a game to start: the dictionary on its way, or what went wrong. */
export function drawWaiting({
  t,
  game,
  failure,
  canRetry,
  progress,
  requests,
}: View): TemplateResult {
  return box(
    'cover',
    emblem(t, game),
    box('', title(t(game))),
    failure
      ? html`<p class="bad" role="alert">${failure}</p>`
      : html`<label class="muted">${t('loading')}<progress value=${progress}></progress></label>`,
    canRetry ? button(t('retry'), requests.retry, { kind: 'primary' }) : '',
  );
}
