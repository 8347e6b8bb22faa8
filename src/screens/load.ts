// The screens come in two chunks, so that a widget which nobody plays downloads little.
import type { GameName } from '../games/move.ts';
import { GAME_UIS } from '../games/uis.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import type { GameCover, GameUi } from './board/game-ui.ts';
import type * as PlayChunk from './play/index.ts';
import type * as StartChunk from './screen-stack.ts';

let startChunk: typeof StartChunk | undefined;
let playChunk: typeof PlayChunk | undefined;
const covers: Partial<Record<GameName, GameCover>> = {};
const uis: Partial<Record<GameName, GameUi>> = {};

async function loadCover(game: GameName): Promise<void> {
  covers[game] = (await loadChunk(GAME_UIS[game].cover)).cover;
}

export async function loadGameUi(game: GameName): Promise<void> {
  const [{ ui }] = await Promise.all([loadChunk(GAME_UIS[game].ui), loadCover(game)]);
  uis[game] = ui;
}

/** Loads what it takes to show a game's start screen. */
export async function loadStartScreen(game: GameName): Promise<void> {
  [startChunk] = await Promise.all([loadChunk(() => import('./screen-stack.ts')), loadCover(game)]);
}

/** Loads what a running game and its result need. */
export async function loadPlayScreens(game: GameName): Promise<void> {
  [playChunk] = await Promise.all([loadChunk(() => import('./play/index.ts')), loadGameUi(game)]);
}

// The store enters a phase only when its screens have been loaded, so these casts are safe.
export const startScreens = (): typeof StartChunk => startChunk as typeof StartChunk;
export const playScreens = (): typeof PlayChunk => playChunk as typeof PlayChunk;
export const coverOf = (game: GameName): GameCover => covers[game] as GameCover;
export const uiOf = (game: GameName): GameUi => uis[game] as GameUi;
