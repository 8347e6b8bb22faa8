// Apart from the registry, which the worker and Node also load.
import type { GameCover, GameUi } from '../screens/board/game-ui.ts';
import type { GameName } from './move.ts';

interface GameUiEntry {
  cover(): Promise<{ cover: GameCover }>;
  ui(): Promise<{ ui: GameUi }>;
  /** The pixels that the game needs under its board. Their room is held before it has loaded. */
  controlsHeight: number;
}

export const GAME_UIS: Record<GameName, GameUiEntry> = {
  solo: {
    cover: () => import('./solo/ui/cover.ts'),
    ui: () => import('./solo/ui/index.ts'),
    controlsHeight: 48,
  },
  tiles: {
    cover: () => import('./tiles/ui/cover.ts'),
    ui: () => import('./tiles/ui/index.ts'),
    controlsHeight: 188,
  },
};
