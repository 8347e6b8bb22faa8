import { cellElement } from '../../../screens/board/grid.ts';
import { beginLanding, easeFrom, motionWanted } from '../../../screens/board/landing.ts';
import type { CellLetter } from '../../move.ts';

const CHEER_MS = 1800;
const TILE_GAP_MS = 40;

/** Lands tiles one by one, and shows the board's cheer for a moment, if it has one. */
export function animateTiles(root: ShadowRoot, tiles: CellLetter[], cheers = true): void {
  const animate = beginLanding(root);
  const cheer = cheers ? root.querySelector('.cheer') : null;
  animate(cheer, { visibility: ['visible', 'visible'] }, CHEER_MS);
  if (!motionWanted()) return;
  animate(cheer, ...easeFrom({ scale: 0.4 }));
  tiles.forEach(({ cell }, index) =>
    animate(cellElement(root, cell), ...easeFrom({ scale: 1.35 }, index * TILE_GAP_MS)),
  );
}
