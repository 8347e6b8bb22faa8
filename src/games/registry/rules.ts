import type { GameName } from '../move.ts';
import type { Rules } from '../rules.ts';
import { soloRules } from '../solo/rules.ts';
import { soloSolver } from '../solo/solver.ts';
import type { Solver } from '../solver.ts';
import { tilesRules } from '../tiles/rules.ts';
import { tilesSolver } from '../tiles/solver.ts';

/** Every game at once, for `verify` and the command. The worker uses `ON_DEMAND` instead. */
export const RULES: Record<GameName, Rules & Solver> = {
  solo: { ...soloRules, ...soloSolver },
  tiles: { ...tilesRules, ...tilesSolver },
};
