import type { GameName } from '../move.ts';
import type { Rules } from '../rules.ts';

/** The rules as the worker gets them, so that a reader downloads only those of the game in play. */
export const LAZY_RULES: Record<GameName, () => Promise<Rules>> = {
  solo: async () => (await import('../solo/rules.ts')).soloRules,
  tiles: async () => (await import('../tiles/rules.ts')).tilesRules,
};
