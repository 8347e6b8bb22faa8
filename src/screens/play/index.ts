// The chunk that a running game and its result need. Start waits for it before the clock runs.
import type { GameName } from '../../games/move.ts';
import { adoptStyles } from '../shared/adopt-styles.ts';
import { fitStyles } from './fit/styles.ts';
import { surfaceStyles } from '../board/surface.ts';
import { playStyles } from './styles.ts';
import { rankStyles } from '../shared/ranks.ts';
import { resultStyles } from '../result/styles.ts';
import { wordStyles } from '../shared/word-list.ts';

export { FinishButton } from './finish-button.ts';
export { narrate } from './narrator.ts';
export { PlayingScreen } from './playing.ts';
export { ResultScreen } from '../result/result.ts';
import { coverOf, uiOf } from '../game-uis.ts';

export function adoptPlayStyles(root: ShadowRoot, game: GameName): void {
  const { styles } = uiOf(game);
  adoptStyles(root, [
    coverOf(game).styles,
    playStyles,
    surfaceStyles,
    fitStyles,
    rankStyles,
    resultStyles,
    wordStyles,
    ...(styles ? [styles] : []),
  ]);
}
