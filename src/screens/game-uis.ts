import type { GameName } from '../games/move.ts';
import { GAME_UIS } from '../games/uis.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import type { GameCover, GameUi } from './board/game-ui.ts';

const covers: Partial<Record<GameName, GameCover>> = {};
const uis: Partial<Record<GameName, GameUi>> = {};

export async function loadCover(game: GameName): Promise<void> {
  covers[game] = (await loadChunk(GAME_UIS[game].cover)).cover;
}

export async function loadGameUi(game: GameName): Promise<void> {
  const [{ ui }] = await Promise.all([loadChunk(GAME_UIS[game].ui), loadCover(game)]);
  uis[game] = ui;
}

// The store enters a phase only when its screens have been loaded, so these casts are safe.
export const coverOf = (game: GameName): GameCover => covers[game] as GameCover;
export const uiOf = (game: GameName): GameUi => uis[game] as GameUi;
