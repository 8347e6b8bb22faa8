import type { GameCover } from '../../../ui/game-ui.ts';
import { renderSample } from './sample.ts';
import { soloStyles } from './styles.ts';

export const cover: GameCover = {
  styles: soloStyles,
  intro: (t, language) => t('soloIntro', language),
  emblem: (t) => renderSample(t, 'crossing'),
};
