import type { GameUi } from '../../../screens/board/game-ui.ts';
import { cellElement, renderGrid } from '../../../screens/board/grid.ts';
import { beginLanding, easeFrom, motionWanted } from '../../../screens/board/landing.ts';
import type { Outcome } from '../../move.ts';
import { RACK_SIZE } from '../layout.ts';
import { tileGrid } from './board.ts';
import { TileInput } from './input.ts';
import { rackText } from './labels.ts';
import { tileStyles } from './styles.ts';
import type { TilePosition } from '../types.ts';

const CHEER_MS = 1800;
const TILE_GAP_MS = 40;

function animatePlay(root: ShadowRoot, { changes }: Outcome): void {
  const animate = beginLanding(root);
  const cheer = root.querySelector('.cheer');
  animate(cheer, { visibility: ['visible', 'visible'] }, CHEER_MS);
  if (!motionWanted()) return;
  animate(cheer, ...easeFrom({ scale: 0.4 }));
  changes.forEach(({ cell }, index) =>
    animate(cellElement(root, cell), ...easeFrom({ scale: 1.35 }, index * TILE_GAP_MS)),
  );
}

export const ui: GameUi<TilePosition> = {
  styles: tileStyles,
  createInput: (...given) => new TileInput(...given),
  picture: ({ board }, options) => renderGrid(tileGrid(board, options)),
  animate: animatePlay,
  nameMove: (t, { move }) => ('exchange' in move ? t('exchange') : undefined),
  narrateMove: (t, { changes }) => (changes.length === RACK_SIZE ? t('allSeven') : ''),
  describeHand: (t, { rack }) => rackText(t, rack),
  instructions: () => import('./instructions.ts'),
  reference: () => import('./reference.ts'),
};
