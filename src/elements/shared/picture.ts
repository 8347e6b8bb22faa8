import type { TemplateResult } from 'lit';
import type { Translate } from '../../i18n/translator.ts';
import type { Outcome } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import { swapGrid } from '../solo/board.ts';
import { tileGrid } from '../tiles/board.ts';
import { drawGrid } from './grid.ts';

/** A board to look at. A `move` stands out, and `t` labels the premium squares of a large one. */
export const picture = (
  label: string,
  position: Position,
  move?: Outcome,
  t?: Translate,
): TemplateResult =>
  drawGrid({
    label,
    ...(position.game === 'solo' ? swapGrid(position, move) : tileGrid(position, move, t)),
  });
