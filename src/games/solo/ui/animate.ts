import { cellElement } from '../../../screens/board/grid.ts';
import { beginLanding, easeFrom, motionWanted, SLIDE_MS } from '../../../screens/board/landing.ts';
import type { Outcome } from '../../move.ts';

const columnOf = (cell: number): number => cell % 10;
const rowOf = (cell: number): number => Math.floor(cell / 10);
const inCells = (count: number): string => `calc(var(--_size) * ${count})`;

/** The two letters slide to their new places while each word's ribbon opens under them. */
export function animateSwap(root: ShadowRoot, { words, changes }: Outcome): void {
  const animate = beginLanding(root);
  if (!motionWanted()) return;

  changes.forEach(({ cell }, index) => {
    const from = changes[1 - index].cell;
    const translate = `${inCells(columnOf(from) - columnOf(cell))} ${inCells(rowOf(from) - rowOf(cell))}`;
    animate(cellElement(root, cell)?.firstElementChild, ...easeFrom({ translate }));
  });
  const [ribbons, arrows] = ['.ribbon', '.arrow'].map((layer) =>
    [...root.querySelectorAll(layer)].reverse().slice(0, words.length),
  );
  // Only what the compositor can animate by itself, so that the page is free for the next tap.
  for (const ribbon of ribbons) animate(ribbon, ...easeFrom({ transform: 'scaleY(0.5)' }));
  for (const arrow of arrows) animate(arrow, ...easeFrom({ opacity: 0 }, SLIDE_MS));
}
