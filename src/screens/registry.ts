import type { GameName } from '../games/move.ts';
import type { ScreenName } from '../session/state.ts';
import type { ScreenModule } from '../ui/screen.ts';
import { uiOf } from './game-uis.ts';

/** The screens that a player can open, each loaded when it is first needed. */
export const SCREENS: Record<ScreenName, (game: GameName) => Promise<ScreenModule>> = {
  help: () => import('./help.ts'),
  tutorial: () => import('./lesson.ts'),
  calendar: () => import('./calendar.ts'),
  review: () => import('./review.ts'),
  solution: () => import('./solution.ts'),
  statistics: () => import('./statistics.ts'),
  reference: (game) => uiOf(game).reference?.() as Promise<ScreenModule>,
};
