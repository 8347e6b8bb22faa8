// What a result celebrates, each in its own words and with its own motion.
import { html, type TemplateResult } from 'lit';
import type { State } from '../../session/state.ts';
import { motionWanted } from '../board/landing.ts';
import type { Placing } from '../shared/ranks.ts';
import { hasFoundTheme } from '../../records/rank.ts';
import { uiOf } from '../game-uis.ts';

/** The key of its message. */
export type Feat = 'perfectBoard' | 'themeFound' | 'parReached' | 'newRecord';

const ICONS: Record<Feat, string> = {
  perfectBoard: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z',
  themeFound: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z',
  parReached: 'M6 21V4l12 4.5L6 13',
  newRecord: 'M4 17l6-6 3 3 7-7m-5 0h5v5',
};

export function featsOf({ record, verdict }: State, placing?: Placing): Feat[] {
  const feats: Feat[] = [];
  if (!record?.score) return feats;
  if (hasFoundTheme(record)) feats.push('themeFound');
  if (record.score === uiOf(record.game).perfectScore) feats.push('perfectBoard');
  else if (placing && record.score >= placing.par) feats.push('parReached');
  // A first game has no record to beat.
  if (verdict?.isBest && verdict.bestBefore !== null) feats.push('newRecord');
  return feats;
}

export const renderFeat = ({ t }: State, feat: Feat): TemplateResult => html`
  <p class="feat ${feat}">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[feat]} /></svg>${t(feat)}
  </p>
`;

interface Motion {
  selector: string;
  frames: PropertyIndexedKeyframes;
  /** From one element's start to the next one's. */
  gapMs: number;
}

/** A wave runs over a perfect board or a theme's words, the steps to par leap in turn, and a record swells. */
const MOTIONS: Record<Feat, Motion> = {
  perfectBoard: { selector: '.ribbon', frames: { opacity: [1, 0.3, 1] }, gapMs: 50 },
  themeFound: { selector: '.ribbon.theme', frames: { opacity: [1, 0.3, 1] }, gapMs: 200 },
  parReached: { selector: '.ranks i', frames: { translate: ['0 0', '0 -8px', '0 0'] }, gapMs: 110 },
  newRecord: { selector: '.score b', frames: { scale: [1, 1.3, 1] }, gapMs: 0 },
};

export function celebrate(root: ShadowRoot, feats: Feat[]): void {
  if (!motionWanted()) return;
  const timing = { duration: 600, easing: 'ease-in-out' };
  for (const feat of feats) {
    const { selector, frames, gapMs } = MOTIONS[feat];
    root.querySelector(`.${feat}`)?.animate({ opacity: [0, 1], scale: [0.8, 1] }, timing);
    root.querySelectorAll(selector).forEach((element, index) => {
      element.animate(frames, { ...timing, delay: index * gapMs });
    });
  }
}
