import type { Outcome } from '../../model/move.ts';
import { cellElement } from './grid.ts';

export const LANDING_MS = 500;
const SLIDE_MS = 200;
const CHEER_MS = 1800;

export const motionWanted = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The one place that animates a move. It first completes any landing still under way. */
export function animateLanding(root: ShadowRoot, { move, words, changes }: Outcome): void {
  for (const animation of root.getAnimations()) animation.finish();
  root.querySelector('.cheer')?.animate({ visibility: ['visible', 'visible'] }, CHEER_MS);
  if (!motionWanted()) return;
  const run = (element: Element | null | undefined, from: Keyframe, delay = 0): unknown =>
    element?.animate([{ ...from, offset: 0 }], {
      delay,
      duration: SLIDE_MS,
      easing: 'ease-out',
      fill: 'backwards',
    });

  if ('from' in move) {
    const [one, other] = [move.from, move.to].map((cell) => cellElement(root, cell));
    if (!one || !other) return;
    const slide = (to: HTMLElement, from: HTMLElement): unknown =>
      run(to.firstElementChild, {
        translate: `${from.offsetLeft - to.offsetLeft}px ${from.offsetTop - to.offsetTop}px`,
      });
    slide(one, other);
    slide(other, one);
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
        letter?.animate(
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
