import type { Outcome } from '../../games/move.ts';
import { cellElement } from './grid.ts';

export const LANDING_MS = 500;
const SLIDE_MS = 200;
const CHEER_MS = 1800;

export const motionWanted = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Asking the page for its animations, or for a cell's place, would lay it out twice in a frame. */
const underWay = new WeakMap<ShadowRoot, Animation[]>();

/** Where a cell of Sóló's board lies, in hundredths of the board's width. */
const leftOf = (cell: number): number => (cell % 10) * 10;
const topOf = (cell: number): number => cell - (cell % 10);

/** The one place that animates a move. It first completes any landing still under way. */
export function animateLanding(root: ShadowRoot, { move, words, changes }: Outcome): void {
  for (const animation of underWay.get(root) ?? []) animation.finish();
  const started: Animation[] = [];
  underWay.set(root, started);
  const start = (
    element: Element | null | undefined,
    ...how: Parameters<Element['animate']>
  ): unknown => element && started.push(element.animate(...how));
  const run = (element: Element | null | undefined, from: Keyframe, delay = 0): unknown =>
    start(element, [{ ...from, offset: 0 }], {
      delay,
      duration: SLIDE_MS,
      easing: 'ease-out',
      fill: 'backwards',
    });

  start(root.querySelector('.cheer'), { visibility: ['visible', 'visible'] }, CHEER_MS);
  if (!motionWanted()) return;

  if ('from' in move) {
    const slide = (to: number, from: number): unknown =>
      run(cellElement(root, to)?.firstElementChild, {
        translate: `${leftOf(from) - leftOf(to)}cqi ${topOf(from) - topOf(to)}cqi`,
      });
    slide(move.from, move.to);
    slide(move.to, move.from);
    const [ribbons, arrows] = ['.ribbon', '.arrow'].map((layer) =>
      [...root.querySelectorAll(layer)].slice(-words.length),
    );
    words.forEach(({ cells }, index) => {
      const delay = SLIDE_MS + index * (LANDING_MS - 2 * SLIDE_MS);
      run(ribbons[index], { transform: 'scaleX(0.2)', opacity: 0 }, delay);
      run(arrows[index], { opacity: 0 }, delay);
      for (const cell of cells) {
        const letter = cellElement(root, cell);
        if (letter?.matches('.crossed')) continue;
        // The colour only waits. Fading it would repaint the board on every frame.
        start(
          letter,
          { color: ['var(--_ink)', 'var(--_ink)'] },
          { delay: delay + SLIDE_MS / 3, fill: 'backwards' },
        );
      }
    });
  } else {
    changes.forEach(({ cell }, index) => run(cellElement(root, cell), { scale: 1.35 }, index * 40));
    run(root.querySelector('.cheer'), { scale: 0.4 });
  }
}
