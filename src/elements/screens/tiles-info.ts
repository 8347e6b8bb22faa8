import { moveText } from '../../i18n/phrases.ts';
import type { Position } from '../../games/position.ts';
import { entry, section } from '../shared/controls.ts';
import { panel, type Screen, type Stage } from '../shared/stage.ts';

/** What a tile player may look up: the unseen tiles, the two-letter words and the plays so far. */
export function tilesInfoScreen(stage: Stage, { bag }: Position): Screen {
  let twoLetterWords: string[] = [];
  stage.view.requests.engine('twoLetterWords', []).then((words) => {
    twoLetterWords = words;
    stage.repaint();
  }, Boolean);
  // Sorted, so that the order of the bag stays secret.
  const unseen = [...new Set(bag)].sort();
  return ({ t, record }) =>
    panel(
      stage,
      t('bag', bag.length),
      section(
        t('unseen'),
        unseen
          .map((tile) => `${tile === '?' ? t('blank') : tile}\u00a0${bag.split(tile).length - 1}`)
          .join(', '),
      ),
      section(t('twoLetterWords'), twoLetterWords.join(' ')),
      section(
        t('plays'),
        record?.moves[0] &&
          record.moves.map((turn, index) => entry(`${index + 1}.`, moveText(t, turn))),
      ),
    );
}
