import type { GameName } from '../move.ts';
import type { Rules } from '../rules.ts';
import { soloRules } from '../solo/rules.ts';
import { tilesRules } from '../tiles/rules.ts';

export const RULES: Record<GameName, Rules> = { solo: soloRules, tiles: tilesRules };
