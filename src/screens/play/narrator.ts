import { resultText } from '../../i18n/phrases.ts';
import { secondsLeft, type State } from '../../session/state.ts';
import { moveName } from '../board/game-ui.ts';
import { featsOf } from '../result/feats.ts';
import { knownPlacing, rankName } from '../shared/ranks.ts';
import { themeCountText } from '../shared/theme-count.ts';
import { winnerText } from '../result/summary.ts';
import { uiOf } from '../game-uis.ts';

const WARNINGS = [5, 15, 30, 60];

const describeHand = ({ t, game, position }: State): string | undefined =>
  position && uiOf(game).describeHand?.(t, position);

/** A move is told with its total and rank, since a second line would cut the first one short. */
const savedMove = ({ landed, record }: State): unknown =>
  landed === record?.moves.at(-1) ? landed : undefined;

function describeMove(view: State): (string | undefined)[] {
  const { t, game, landed, position } = view;
  if (!landed || !position || !savedMove(view)) return [];
  const ui = uiOf(game);
  const made = moveName(ui, t, landed);
  return [
    `${made}: ${t('points', landed.points)}.`,
    ui.narrateMove?.(t, landed, position),
    t('total', position.score),
    // In racks the next one waits until the reader asks for it.
    landed.top ? '' : describeHand(view),
    ui.explainMove?.(t, landed, position),
  ];
}

/** The rank of a game that has just ended, or has just risen. */
function describeRank(before: State, view: State): string {
  const rank = knownPlacing(view)?.rank;
  if (rank === undefined) return '';
  const isNews = view.phase === 'over' || rank > (knownPlacing(before)?.rank ?? rank);
  return isNews ? view.t('rankIs', rankName(view.t, rank)) : '';
}

/** The count of a special's theme words, when the game starts and whenever it changes. */
function describeTheme(before: State, view: State): string {
  const count = themeCountText(view);
  const isNews = before.phase === 'ready' || count !== themeCountText(before);
  return count && isNews && before.phase !== 'loading' ? `${count}.` : '';
}

/** What a screen reader should hear of the change from one state to the next. */
export function narrate(before: State, view: State): string {
  const { t, phase, record, rival } = view;
  const lines = savedMove(view) === savedMove(before) ? [] : describeMove(view);
  if (phase === 'playing' && before.phase === phase) {
    lines.push(describeRank(before, view));
    const [was, left] = [before, view].map((each) => secondsLeft(each) ?? Infinity);
    if (WARNINGS.some((warning) => was > warning && left <= warning)) {
      lines.push(t('secondsLeft', left));
    }
    if (record && record.moves.length < (before.record?.moves.length ?? 0)) {
      lines.push(`${t('undo')}.`, t('total', record.score), describeHand(view));
    }
  } else if (phase === 'playing' && before.phase !== 'loading') {
    lines.push(t('started'), describeHand(view));
  } else if (before.phase === 'playing' && phase === 'ready') {
    lines.push(view.expired ? `${t('time')}.` : '', t('cancelled'));
  } else if (before.phase === 'playing' && record?.reason) {
    lines.push(
      `${t(record.reason)}: ${resultText(t, record)}.`,
      describeRank(before, view),
      ...featsOf(view, knownPlacing(view)).map((feat) => t(feat)),
      rival
        ? `${t('friend')}: ${t('points', rival.position.score)}. ${winnerText(t, record, rival)}`
        : '',
    );
  }
  lines.push(describeTheme(before, view));
  return lines.filter(Boolean).join(' ');
}
