import type { GameCover } from '../../../screens/board/game-ui.ts';
import { renderSample } from './sample.ts';
import { coverStyles } from './cover-styles.ts';

export const cover: GameCover = {
  styles: coverStyles,
  intro: (t, language) => t('soloIntro', language),
  emblem: (t) => renderSample(t, 'crossing'),
  hasLesson: true,
};
