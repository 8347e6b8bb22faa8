import type { Game } from '../games/game.ts';
import type { GameName } from '../games/move.ts';
import { soloGame } from '../games/solo/game.ts';
import { tilesGame } from '../games/tiles/game.ts';

/** Every game with its rules, for `verify` and the command. A reader's worker holds only one. */
export const RULES: Record<GameName, Game> = {
  solo: soloGame,
  tiles: tilesGame,
};
