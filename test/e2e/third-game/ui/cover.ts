import { css } from 'lit';
import type { GameCover } from '../../../screens/board/game-ui.ts';

export const cover: GameCover = { styles: css``, intro: (t) => t('claimIntro') };
