import { pointsOf } from '../games/position.ts';
import type { Rival } from './rival.ts';

export const scoreAt = ({ moves }: Rival, elapsedMs: number): number =>
  pointsOf(moves.filter(({ at }) => at <= elapsedMs));
