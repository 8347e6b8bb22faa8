import type { GameDefinition } from '../definition.ts';
import type { GameName } from '../move.ts';
import { soloDefinition } from '../solo/definition.ts';
import { tilesDefinition } from '../tiles/definition.ts';

export const GAMES: Record<GameName, GameDefinition> = {
  solo: soloDefinition,
  tiles: tilesDefinition,
};
