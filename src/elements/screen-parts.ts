import type { GameName } from '../games/move.ts';
import { loadPart } from '../platform/parts.ts';
import { loadCover } from '../screens/game-uis.ts';
import type * as MainScreens from '../screens/main.ts';

let loaded: typeof MainScreens | undefined;

/** Loads what it takes to show a game's start screen. */
export async function loadStartScreen(game: GameName): Promise<void> {
  [loaded] = await Promise.all([loadPart(() => import('../screens/main.ts')), loadCover(game)]);
}

/** Only for a state that `hasParts`. */
export const mainScreens = (): typeof MainScreens => loaded as typeof MainScreens;
