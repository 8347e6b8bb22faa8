import type { GameCover } from '../../../ui/game-ui.ts';
import { renderSample } from './board.ts';
import { tileStyles } from './styles.ts';

export const cover: GameCover = {
  styles: tileStyles,
  intro: (t, language) => t('tilesIntro', language),
  emblem: renderSample,
};
