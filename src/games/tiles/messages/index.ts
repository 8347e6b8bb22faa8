import type { GameMessages } from '../../game.ts';
import type { messages } from './en.ts';
import type { tilesHelpMessages } from './help.ts';
import type { tilesLessonMessages } from './lesson.ts';
import type { racksMessages } from './racks.ts';

type Key =
  | 'tiles'
  | keyof typeof messages
  | keyof typeof tilesHelpMessages.en
  | keyof typeof tilesLessonMessages.en
  | keyof typeof racksMessages.en;

export const tilesMessages: GameMessages<Key> = {
  title: {
    en: { tiles: 'Tile solitaire' },
    is: { tiles: 'Orðakapall' },
    nb: { tiles: 'Ordkabal' },
  },
  load: { en: () => import('./en.ts'), is: () => import('./is.ts'), nb: () => import('./nb.ts') },
};
