import { resultText, wordsText } from '../i18n/phrases.ts';
import { RACK_SIZE } from '../games/tiles/layout.ts';
import { rackText } from './tiles/labels.ts';
import { isNewRecord, secondsLeft, type View } from './view.ts';

const WARNINGS = [5, 15, 30, 60];

function landingText({ t, landed, position }: View): string[] {
  if (!landed || !position) return [];
  const { words, points, stuck = [], changes, move } = landed;
  const made = 'exchange' in move ? t('exchange') : wordsText(words, ', ') || t('noWord');
  return [
    `${made}: ${t('points', points)}.`,
    changes.length === RACK_SIZE ? t('allSeven') : '',
    stuck.length ? t('stuckLetters', stuck.map((cell) => position.board[cell]).join(', ')) : '',
    t('total', position.score),
    rackText(t, position.rack),
  ];
}

/** What a screen reader should hear of the change from one view to the next. */
export function narrate(before: View, view: View): string {
  const { t, phase, record, position, rival } = view;
  const lines = view.landed === before.landed ? [] : landingText(view);
  if (phase === 'playing' && before.phase === phase) {
    const [was, left] = [before, view].map((each) => secondsLeft(each) ?? Infinity);
    if (WARNINGS.some((warning) => was > warning && left <= warning)) {
      lines.push(t('secondsLeft', left));
    }
    if (position && record && record.moves.length < (before.record?.moves.length ?? 0)) {
      lines.push(`${t('undo')}.`, t('total', position.score), rackText(t, position.rack));
    }
  } else if (phase === 'playing' && before.phase !== 'loading') {
    lines.push(t('started'), rackText(t, position?.rack ?? ''));
  } else if (before.phase === 'playing' && phase === 'ready') {
    lines.push(t('cancelled'));
  } else if (before.phase === 'playing' && record?.reason) {
    lines.push(
      `${t(record.reason)}: ${resultText(t, record)}.`,
      isNewRecord(view) ? t('newRecord') : '',
      rival ? `${t('friend')}: ${t('points', rival.position.score)}.` : '',
    );
  }
  return lines.filter(Boolean).join(' ');
}
