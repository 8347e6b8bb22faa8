import type { TemplateResult } from 'lit';
import type { Outcome } from '../../model/move.ts';
import type { Position } from '../../model/position.ts';
import { swapGrid } from '../solo/board.ts';
import { tileGrid } from '../tiles/board.ts';
import { drawGrid } from './grid.ts';

/** A board to look at, with one move standing out if it is given. */
export const picture = (label: string, position: Position, move?: Outcome): TemplateResult =>
  drawGrid({
    label,
    ...(position.game === 'solo' ? swapGrid(position, move) : tileGrid(position, move)),
  });
