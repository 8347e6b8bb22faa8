// What a result celebrates, each in its own words and with its own motion.
import { css, html, type TemplateResult } from 'lit';
import { TOP_RANK } from '../../games/rank.ts';
import type { State } from '../../session/state.ts';
import { motionWanted } from '../board/landing.ts';
import { uiOf } from '../load.ts';
import type { Placing } from '../shared/ranks.ts';

/** The key of its message. */
export type Feat = 'perfectBoard' | 'parReached' | 'newRecord';

const ICONS: Record<Feat, string> = {
  perfectBoard: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z',
  parReached: 'M6 21V4l12 4.5L6 13',
  newRecord: 'M4 17l6-6 3 3 7-7m-5 0h5v5',
};

export function featsOf({ record, verdict }: State, placing?: Placing): Feat[] {
  const feats: Feat[] = [];
  if (!record?.score) return feats;
  if (record.score === uiOf(record.game).perfectScore) feats.push('perfectBoard');
  else if (placing?.rank === TOP_RANK) feats.push('parReached');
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

/** A wave runs over a perfect board, the steps to par leap in turn, and a record swells. */
const MOTIONS: Record<Feat, Motion> = {
  perfectBoard: { selector: '.cell span', frames: { opacity: [1, 0, 1] }, gapMs: 12 },
  parReached: { selector: '.ranks i', frames: { translate: ['0 0', '0 -8px', '0 0'] }, gapMs: 110 },
  newRecord: { selector: '.huge', frames: { scale: [1, 1.3, 1] }, gapMs: 0 },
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

export const featStyles = css`
  .feats {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .feat {
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 4px 12px 4px 8px;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    color: var(--_strong);
    font-size: 15px;
    font-weight: 700;
  }
  .feat svg {
    flex: none;
    width: 20px;
  }
  .newRecord {
    background: var(--_cell);
  }
  .parReached {
    border-color: currentColor;
  }
  .perfectBoard {
    forced-color-adjust: none;
    background: var(--_accent);
    color: var(--_on-accent);
  }
`;
