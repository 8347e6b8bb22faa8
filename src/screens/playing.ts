import { nothing, type TemplateResult } from 'lit';
import type { Position } from '../games/position.ts';
import { isSpoiler, storageNote, type State } from '../store/state.ts';
import type { Host } from '../ui/controller.ts';
import type { MoveInput, Puzzle } from '../ui/game-ui.ts';
import { iconButton } from '../ui/icon-button.ts';
import { Screen } from '../ui/screen.ts';
import { ClockSound } from './clock-sound.ts';
import { uiOf } from './game-uis.ts';

const ICONS = {
  help: 'M12 3a9 9 0 1 0 .1 0M9.5 9.5a2.5 2.5 0 1 1 4 2L12 13m0 3.5v.1',
  sound: 'M4 9v6h4l5 4V5L8 9zm13 0q3 3 0 6',
  muted: 'M4 9v6h4l5 4V5L8 9zm13 1l4 4m0-4l-4 4',
  hint: 'M9 16v-2a6 6 0 1 1 6 0v2zm1 4h4',
  undo: 'M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
};

const puzzleOf = ({ position, record }: State): Puzzle => ({
  position: position as Position,
  last: record?.moves.at(-1),
});

/** The game in progress. Only practice has a hint and undo. */
export class PlayingScreen extends Screen {
  #input: MoveInput;
  #position?: Position;
  #sound = new ClockSound();

  constructor(host: Host) {
    super(host, {});
    const { view, store } = host;
    const play = store.play.bind(store);
    this.signal.addEventListener('abort', () => this.#sound.close());
    this.#position = view.position;
    this.#input = uiOf(view.game).createInput(host, puzzleOf(view), play, this.signal);
  }

  override viewChanged(view: State, before: State): void {
    this.#sound.follow(view);
    if (view.position !== this.#position) {
      this.#position = view.position;
      this.#input.setPuzzle(puzzleOf(view));
    }
    if (view.landed && view.landed !== before.landed && !view.screens.length) {
      void this.animateAfterUpdate(uiOf(view.game), view.landed);
    }
  }

  render(view: State): TemplateResult {
    const { t, record } = view;
    const note = storageNote(view) || (record?.rated ? '' : t('practice'));
    return this.#input.render(view, { note, tools: this.#renderTools(view) });
  }

  #renderTools(view: State): unknown[] {
    const { t, record, muted } = view;
    const { store } = this.host;
    const isPractice = !record?.rated;
    return [
      isPractice && !isSpoiler(view, record?.deal.date)
        ? iconButton({
            icon: ICONS.hint,
            label: t('hint'),
            onClick: () => this.attempt(this.#hint()),
          })
        : nothing,
      isPractice
        ? iconButton({
            icon: ICONS.undo,
            label: t('undo'),
            disabled: !record?.moves.length,
            onClick: () => this.attempt(store.undo()),
          })
        : nothing,
      record?.limitMs
        ? iconButton({
            icon: muted ? ICONS.muted : ICONS.sound,
            label: t('mute'),
            pressed: muted,
            onClick: () => store.prefer({ muted: !muted }),
          })
        : nothing,
      iconButton({
        icon: ICONS.help,
        label: t('help'),
        onClick: () => store.open({ name: 'help' }),
      }),
    ];
  }

  async #hint(): Promise<void> {
    const position = this.#position as Position;
    const best = await this.host.store.ask('best', [position, 'everyday']);
    if (position === this.#position) this.#input.showHint(best);
  }
}
