// The screens come in two chunks, so that a widget which nobody plays downloads little.
import type { GameName } from '../games/move.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import { loadCover } from './game-uis.ts';
import type * as StartChunk from './screen-stack.ts';

let startChunk: typeof StartChunk | undefined;

/** Loads what it takes to show a game's start screen. */
export async function loadStartScreen(game: GameName): Promise<void> {
  [startChunk] = await Promise.all([loadChunk(() => import('./screen-stack.ts')), loadCover(game)]);
}

/** Only for a state that `hasStartScreen`. */
export const startScreens = (): typeof StartChunk => startChunk as typeof StartChunk;
