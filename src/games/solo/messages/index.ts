import type { GameMessages } from '../../game.ts';
import type { messages } from './en.ts';
import type { soloHelpMessages } from './help.ts';
import type { soloLessonMessages } from './lesson.ts';
import type { soloPlayMessages } from './play.ts';

type Key =
  | 'solo'
  | keyof typeof messages
  | keyof typeof soloHelpMessages.en
  | keyof typeof soloLessonMessages.en
  | keyof typeof soloPlayMessages.en;

export const soloMessages: GameMessages<Key> = {
  title: { en: { solo: 'Sóló' }, is: { solo: 'Sóló' }, nb: { solo: 'Sóló' } },
  load: { en: () => import('./en.ts'), is: () => import('./is.ts'), nb: () => import('./nb.ts') },
};
