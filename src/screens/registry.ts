import type { GameName } from '../games/move.ts';
import type { ScreenModule } from './shared/screen.ts';
import { uiOf } from './game-uis.ts';
import type { ScreenName } from '../session/facts.ts';

/** The screens that a player can open, each loaded when it is first needed. */
export const SCREENS: Record<ScreenName, (game: GameName) => Promise<ScreenModule>> = {
  help: () => import('./help/help.ts'),
  tutorial: () => import('./help/lesson.ts'),
  calendar: () => import('./calendar/calendar.ts'),
  ranks: () => import('./ranks/ladder.ts'),
  review: () => import('./review/review.ts'),
  solution: () => import('./solution/solution.ts'),
  statistics: () => import('./statistics/statistics.ts'),
  reference: (game) => uiOf(game).reference?.() as Promise<ScreenModule>,
};
