import type { GameName } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import { iconButton, ICONS } from '../shared/controls.ts';
import type { Screen, Stage } from '../shared/stage.ts';
import { surfaceFor } from '../shared/surfaces.ts';
import { helpScreen } from './help.ts';

/** The game in progress. Only practice has a hint and undo. */
export function playingScreen(stage: Stage, game: GameName): Screen {
  const surface = surfaceFor(game, stage);

  async function hint(position: Position): Promise<void> {
    const best = await stage.view.requests.engine('best', [position]);
    if (position === stage.view.position) surface.suggest(best);
  }

  return (view) => {
    const { t, record, muted = false, requests } = view;
    const position = view.position as Position;
    const last = record?.moves.at(-1);
    const tools = [
      record?.rated
        ? ''
        : [
            iconButton(ICONS.hint, t('hint'), () => hint(position)),
            iconButton(ICONS.undo, t('undo'), requests.undo, { disabled: !last }),
          ],
      record?.limitMs
        ? iconButton(
            muted ? ICONS.muted : ICONS.sound,
            t('mute'),
            () => requests.prefer({ muted: !muted }),
            {
              pressed: muted,
            },
          )
        : '',
      iconButton(ICONS.help, t('help'), () => stage.open(helpScreen(stage))),
    ];
    const note = view.unsaved ? t('unsaved') : record?.rated ? '' : t('practice');
    return surface.draw(view, { position, last, play: requests.play, note, tools });
  };
}
