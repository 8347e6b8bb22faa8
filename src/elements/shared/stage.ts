import type { TemplateResult } from 'lit';
import type { Move, Outcome, Refusal } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import type { View } from '../view.ts';
import { box, link, title } from './controls.ts';

/** A screen keeps its own state, and draws it with each new view. */
export type Screen = (view: View) => TemplateResult;

/** What `<solo-board>` offers the screens that it shows. */
export interface Stage {
  readonly root: ShadowRoot;
  readonly view: View;
  repaint(): void;
  /** Runs once the next repaint is in the page. */
  afterPaint(action: () => void): void;
  /** Shows a screen over the present one. */
  open(screen: Screen): void;
  back(): void;
  /** False once a screen has been closed, so that its work can stop. */
  holds(screen: Screen): boolean;
  /** Ends the drag under way, if there is one. */
  endDrag?(): void;
}

/** A position to make a move in: the game's own, or one tried again in a review. */
export interface Table {
  position: Position;
  /** The move that led to it. */
  last?: Outcome;
  play(move: Move): Promise<Outcome | Refusal>;
  /** A quiet remark under the status. */
  note?: string;
  /** Buttons for the bottom row. */
  tools?: unknown;
}

/** One game's way of taking moves. */
export interface Surface {
  draw(view: View, table: Table): TemplateResult;
  /** Shows a hint. */
  suggest(outcome?: Outcome): void;
}

/** A screen with a title and a way back. */
export const panel = (stage: Stage, heading: string, ...content: unknown[]): TemplateResult =>
  box('stack', box('row', title(heading), link(stage.view.t('back'), stage.back)), content);
