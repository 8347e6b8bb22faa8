import type { GameName } from '../../games/move.ts';
import { SwapSurface } from '../solo/surface.ts';
import { TileSurface } from '../tiles/surface.ts';
import type { Stage, Surface } from './stage.ts';

export const surfaceFor = (game: GameName, stage: Stage): Surface =>
  game === 'solo' ? new SwapSurface(stage) : new TileSurface(stage);
