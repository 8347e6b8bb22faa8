import type { GameName } from '../move.ts';
import type { Rules } from '../rules.ts';
import type { Solver } from '../solver.ts';

export interface GameLoaders {
  /** All that the start screen needs, to tell whether the player has seen a deal. */
  dealer(): Promise<Pick<Rules, 'deal'>>;
  rules(): Promise<Rules>;
  solver(): Promise<Solver>;
}

/** The worker's games, in parts, so that a reader downloads only what they play. */
export const ON_DEMAND: Record<GameName, GameLoaders> = {
  solo: {
    dealer: () => import('../solo/deal.ts'),
    rules: async () => (await import('../solo/rules.ts')).soloRules,
    solver: async () => (await import('../solo/solver.ts')).soloSolver,
  },
  tiles: {
    dealer: () => import('../tiles/deal.ts'),
    rules: async () => (await import('../tiles/rules.ts')).tilesRules,
    solver: async () => (await import('../tiles/solver.ts')).tilesSolver,
  },
};
