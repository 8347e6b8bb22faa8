import { cellElement } from '../../../screens/board/grid.ts';
import {
  beginLanding,
  easeFrom,
  LANDING_MS,
  motionWanted,
  SLIDE_MS,
} from '../../../screens/board/landing.ts';
import type { Outcome } from '../../move.ts';

const columnOf = (cell: number): number => cell % 10;
const rowOf = (cell: number): number => Math.floor(cell / 10);
const inCells = (count: number): string => `calc(var(--_size) * ${count})`;

/** The two letters slide to their new places, and then each word's ribbon unrolls. */
export function animateSwap(root: ShadowRoot, { words, changes }: Outcome): void {
  const animate = beginLanding(root);
  if (!motionWanted()) return;

  changes.forEach(({ cell }, index) => {
    const from = changes[1 - index].cell;
    const translate = `${inCells(columnOf(from) - columnOf(cell))} ${inCells(rowOf(from) - rowOf(cell))}`;
    animate(cellElement(root, cell)?.firstElementChild, ...easeFrom({ translate }));
  });
  const [ribbons, arrows] = ['.ribbon', '.arrow'].map((layer) =>
    [...root.querySelectorAll(layer)].slice(-words.length),
  );
  words.forEach(({ cells }, index) => {
    const delay = SLIDE_MS + index * (LANDING_MS - 2 * SLIDE_MS);
    animate(ribbons[index], ...easeFrom({ transform: 'scaleX(0.2)', opacity: 0 }, delay));
    animate(arrows[index], ...easeFrom({ opacity: 0 }, delay));
    for (const cell of cells) {
      const letter = cellElement(root, cell);
      if (letter?.matches('.crossed')) continue;
      // The letter keeps its old colour until the ribbon is under it. Fading it would repaint the
      // board on every frame.
      animate(
        letter,
        { color: ['var(--_ink)', 'var(--_ink)'] },
        { delay: delay + SLIDE_MS / 3, fill: 'backwards' },
      );
    }
  });
}
