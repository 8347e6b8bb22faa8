import type { GameName } from '../games/move.ts';
import { loadPart } from '../platform/parts.ts';
import { loadGameUi } from './game-uis.ts';
import type * as PlayScreens from './play.ts';

let loaded: typeof PlayScreens | undefined;

/** Loads what a running game and its result need. */
export async function loadPlayScreens(game: GameName): Promise<void> {
  [loaded] = await Promise.all([loadPart(() => import('./play.ts')), loadGameUi(game)]);
}

/** The store says that a game is on, or over, only once these have been loaded. */
export const playScreens = (): typeof PlayScreens => loaded as typeof PlayScreens;
