import type { GameMessageKey } from '../games/registry.ts';
import type { calendarMessages } from './messages/calendar.ts';
import type { helpMessages } from './messages/help.ts';
import type { lessonMessages } from './messages/lesson.ts';
import type { messages as mainMessages } from './messages/main/en.ts';
import type { messages as playMessages } from './messages/play/en.ts';
import type { reviewMessages } from './messages/review.ts';
import type { solutionMessages } from './messages/solution.ts';
import type { specialsMessages } from './messages/specials.ts';
import type { spreadMessages } from './messages/spread.ts';
import type { startupMessages } from './messages/startup.ts';
import type { statisticsMessages } from './messages/statistics.ts';
import type { stepperMessages } from './messages/stepper.ts';

/** Every text of the interface. A key is a public name, because hosts replace texts by it. */
export type MessageKey =
  | GameMessageKey
  | keyof typeof mainMessages
  | keyof typeof playMessages
  | keyof typeof calendarMessages.en
  | keyof typeof helpMessages.en
  | keyof typeof lessonMessages.en
  | keyof typeof reviewMessages.en
  | keyof typeof solutionMessages.en
  | keyof typeof specialsMessages.en
  | keyof typeof stepperMessages.en
  | keyof typeof spreadMessages.en
  | keyof typeof startupMessages.en
  | keyof typeof statisticsMessages.en;
