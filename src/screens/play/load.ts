import type { GameName } from '../../games/move.ts';
import { loadChunk } from '../../platform/load-chunk.ts';
import { loadGameUi } from '../game-uis.ts';
import type * as PlayChunk from './index.ts';

let playChunk: typeof PlayChunk | undefined;

/** Loads what a running game and its result need. */
export async function loadPlayScreens(game: GameName): Promise<void> {
  [playChunk] = await Promise.all([loadChunk(() => import('./index.ts')), loadGameUi(game)]);
}

/** Only for a state that has a game to show. */
export const playScreens = (): typeof PlayChunk => playChunk as typeof PlayChunk;
