import type { GameName } from '../games/move.ts';
import { GAME_UIS } from '../games/registry/ui.ts';
import { loadPart } from '../platform/parts.ts';
import type { GameCover, GameUi } from '../ui/game-ui.ts';

const covers: Partial<Record<GameName, GameCover>> = {};
const uis: Partial<Record<GameName, GameUi>> = {};

export async function loadCover(game: GameName): Promise<void> {
  covers[game] = (await loadPart(GAME_UIS[game].cover)).cover;
}

export async function loadGameUi(game: GameName): Promise<void> {
  const [{ ui }] = await Promise.all([loadPart(GAME_UIS[game].ui), loadCover(game)]);
  uis[game] = ui;
}

// A screen is made only when its game has been loaded.
export const coverOf = (game: GameName): GameCover => covers[game] as GameCover;
export const uiOf = (game: GameName): GameUi => uis[game] as GameUi;
