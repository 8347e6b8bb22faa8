// The chunk that a running game and its result need. Start waits for it before the clock runs.
import type { GameName } from '../../games/move.ts';
import { adoptCoverStyles, adoptStyles } from '../shared/adopt-styles.ts';
import { featStyles } from '../result/feats.ts';
import { surfaceStyles } from './fit/styles.ts';
import { uiOf } from '../load.ts';
import { playStyles } from './styles.ts';
import { rankStyles } from '../shared/ranks.ts';
import { resultStyles } from '../result/result.ts';
import { wordStyles } from '../shared/word-list.ts';

export { FinishButton } from './finish-button.ts';
export { narrate } from './narrator.ts';
export { PlayingScreen } from './playing.ts';
export { ResultScreen } from '../result/result.ts';

export function adoptPlayStyles(root: ShadowRoot, game: GameName): void {
  const { styles } = uiOf(game);
  adoptCoverStyles(root, game);
  adoptStyles(root, [
    playStyles,
    surfaceStyles,
    rankStyles,
    resultStyles,
    featStyles,
    wordStyles,
    ...(styles ? [styles] : []),
  ]);
}
