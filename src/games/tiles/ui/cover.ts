import type { GameCover } from '../../../screens/board/game-ui.ts';
import { renderSample } from './board.ts';
import { coverStyles } from './cover-styles.ts';

export const cover: GameCover = {
  styles: coverStyles,
  intro: (t, language) => t('tilesIntro', language),
  emblem: renderSample,
  hasLesson: true,
};
