import { css } from 'lit';
import type { GameUi } from '../../../screens/board/game-ui.ts';
import { renderGrid } from '../../../screens/board/grid.ts';
import { RACK_SIZE } from '../layout.ts';
import type { TileOutcome, TilePosition } from '../types.ts';
import { animateTiles } from './animate.ts';
import { tileGrid } from './board.ts';
import { TileInput } from './input.ts';
import { rackText } from './labels.ts';
import { renderTurns } from './racks/result.ts';
import { Reveal } from './racks/reveal.ts';
import { racksStyles } from './racks/styles.ts';
import { boardWithOwn, ownTiles, shareSquares, topText, verdictText } from './racks/turns.ts';
import { tileStyles } from './styles.ts';

export const ui: GameUi<TilePosition, TileOutcome> = {
  styles: css`
    ${tileStyles} ${racksStyles}
  `,
  createInput: (...given) => new TileInput(...given),
  picture({ board, racks }, options) {
    const { move } = options;
    if (!racks || !move) return renderGrid(tileGrid(board, options));
    // A move that stands out is the player's own, though the top took its place.
    const own = { ...move, changes: ownTiles(move) };
    return renderGrid(tileGrid(boardWithOwn(board, move), { ...options, move: own }));
  },
  animate(root, { changes, top }) {
    if (!top) animateTiles(root, changes);
  },
  nameMove(t, { move }) {
    if ('pass' in move) return t('passed');
    return 'exchange' in move ? t('exchange') : undefined;
  },
  narrateMove(t, outcome) {
    const bonus = ownTiles(outcome).length === RACK_SIZE ? t('allSeven') : '';
    return outcome.top
      ? `${bonus} ${verdictText(t, outcome)} ${topText(t, outcome)}`.trim()
      : bonus;
  },
  describeHand: (t, { rack }) => rackText(t, rack),
  finale: (host, record, done) => (record.racks ? new Reveal(host, record, done) : undefined),
  resultSection: (host, record) =>
    record.racks ? { render: (view) => renderTurns(host, record, view) } : undefined,
  shareLines: (_, record) => (record.racks ? [shareSquares(record)] : []),
  instructions: () => import('./instructions.ts'),
  reference: () => import('./reference.ts'),
};
