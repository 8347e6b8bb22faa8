// The part that a running game and its result need. Start waits for it before the clock runs.
import type { GameName } from '../games/move.ts';
import { adoptCoverStyles, adoptStyles } from './adopt-styles.ts';
import { featStyles } from './feats.ts';
import { surfaceStyles } from './fit/styles.ts';
import { uiOf } from './game-uis.ts';
import { playStyles } from './play-styles.ts';
import { rankStyles } from './ranks.ts';
import { resultStyles } from './result.ts';
import { wordStyles } from './word-list.ts';

export { FinishButton } from './finish-button.ts';
export { narrate } from './narrator.ts';
export { PlayingScreen } from './playing.ts';
export { ResultScreen } from './result.ts';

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
