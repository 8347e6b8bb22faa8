import type { GameCover } from '../../../screens/board/game-ui.ts';
import { renderSample } from './board.ts';
import { coverStyles } from './cover-styles.ts';

export const cover: GameCover = {
  styles: coverStyles,
  title: (t, { racks }) => (racks ? t(racks === 7 ? 'sevenRacks' : 'racks', racks) : undefined),
  intro: (t, language, mode) => t(mode?.racks ? 'racksIntro' : 'tilesIntro', language),
  emblem: renderSample,
  hasLesson: true,
};
