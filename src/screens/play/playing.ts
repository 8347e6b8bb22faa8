import { html, nothing, type TemplateResult } from 'lit';
import type { Position } from '../../games/position.ts';
import { dateText, joined } from '../../i18n/phrases.ts';
import { isPractice, type GameRecord } from '../../records/record.ts';
import { isSpoiler, storageNote, type State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';
import type { MoveInput, Puzzle } from '../board/game-ui.ts';
import { iconButton } from '../shared/icon-button.ts';
import { isClockRunning, Screen } from '../shared/screen.ts';
import { Fit } from './fit/fit.ts';
import { canFillScreen } from './fit/full-screen.ts';
import { placingText, Ranking, rankName, renderRankBar } from '../shared/ranks.ts';
import { themeCountText } from '../shared/theme-count.ts';
import { ClockSound } from './clock-sound.ts';
import { uiOf } from '../game-uis.ts';

const ICONS = {
  help: 'M12 3a9 9 0 1 0 .1 0M9.5 9.5a2.5 2.5 0 1 1 4 2L12 13m0 3.5v.1',
  sound: 'M4 9v6h4l5 4V5L8 9zm13 0q3 3 0 6',
  muted: 'M4 9v6h4l5 4V5L8 9zm13 1l4 4m0-4l-4 4',
  hint: 'M9 16v-2a6 6 0 1 1 6 0v2zm1 4h4',
  enlarge: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  shrink: 'M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4',
  undo: 'M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
};

/** Start may have to wait this long for its files, and still be the reader's doing. */
const PRESS_MS = 30_000;

/** A move that has just been judged is on the board before it is in the record. */
function puzzleOf({ position, landed, record: saved }: State, before?: State): Puzzle {
  const isAhead = landed && landed !== before?.landed && saved && saved === before?.record;
  const record = isAhead ? { ...saved, moves: [...saved.moves, landed] } : saved;
  return { position: position as Position, last: record?.moves.at(-1), record };
}

/** The game in progress. Only practice has a hint and undo. */
export class PlayingScreen extends Screen<{ hintIsRare?: boolean }> {
  #input: MoveInput;
  #position?: Position;
  /** The reader has moved since a new day's board came, and so knows of it. */
  #hasStayed = false;
  #fit = new Fit(this.host, this.signal);
  #ranking = new Ranking(this.host);
  #sound = new ClockSound(this.host, this.signal);

  constructor(host: Host) {
    super(host, {});
    const { view, store } = host;
    const play = store.play.bind(store);
    this.#position = view.position;
    this.#input = uiOf(view.game).createInput(host, puzzleOf(view), play, this.signal);
    this.attempt(this.#ranking.follow(view.record as GameRecord));
    if (performance.now() - host.pressedAt < PRESS_MS) void this.#fit.reveal();
  }

  override viewChanged(view: State, before: State): void {
    if (view.position !== this.#position) {
      this.#position = view.position;
      this.#hasStayed = !!before.hasNewDaily;
      this.#input.setPuzzle(puzzleOf(view, before));
      this.setState({ hintIsRare: false });
    }
    if (view.record !== before.record)
      this.attempt(this.#ranking.follow(view.record as GameRecord));
    this.#sound.follow(view, before);
    if (before.phase === 'playing' && before.screens.length && !view.screens.length) {
      void this.#fit.reveal();
    }
    if (view.landed && view.landed !== before.landed && !view.screens.length) {
      void this.animateAfterUpdate(uiOf(view.game), view.landed);
    }
  }

  render(view: State): TemplateResult {
    return this.#input.render(view, {
      kind: 'playing',
      overlay: renderRankBar(view.t, this.#ranking.state.placing),
      note: this.#renderNote(view),
      tools: this.#renderTools(view),
    });
  }

  /** A daily shows its date until the player moves, so that a resumed one isn't taken for today's. */
  #renderNote(view: State): unknown {
    const { t, record, landed } = view;
    const { placing } = this.#ranking.state;
    if (this.state.hintIsRare) return t('rareHint');
    if (
      view.hasNewDaily &&
      !this.#hasStayed &&
      record &&
      !record.challenge &&
      !isClockRunning(view)
    ) {
      const goToToday = (): void => this.attempt(this.host.store.declineChallenge());
      return html`<button class="link strong" @click=${goToToday}>${t('newBoard')}</button>`;
    }
    if (storageNote(view)) return joined(themeCountText(view), storageNote(view));
    const date = !landed && record?.deal.date && dateText(t, record.deal.date);
    const facts = joined(themeCountText(view), record && isPractice(record) && t('practice'), date);
    // A space holds the line for the rank, so that the status above it doesn't jump.
    if (!placing) return facts || (record?.target ? '' : '\u00a0');
    const openLadder = (): void => this.host.store.open({ name: 'ranks' });
    return html`${facts && `${facts} · `}<button class="link" @click=${openLadder}>
        ${date ? rankName(t, placing.rank) : placingText(t, placing)}
      </button>`;
  }

  #renderTools(view: State): unknown[] {
    const { t, record, muted } = view;
    const { store } = this.host;
    // A timed special is not rated, but a score server compares it with other readers'.
    const isCompared = store.settings?.scores && record?.deal.special && record.limitMs;
    const mayBeHelped = !record?.rated && !isCompared;
    return [
      mayBeHelped && !isSpoiler(view, record?.deal.date)
        ? iconButton({
            icon: ICONS.hint,
            label: t('hint'),
            onClick: () => this.attempt(this.#hint()),
          })
        : nothing,
      mayBeHelped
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
      canFillScreen()
        ? iconButton({
            icon: this.#fit.state.isFull ? ICONS.shrink : ICONS.enlarge,
            label: t('fullScreen'),
            pressed: this.#fit.state.isFull,
            onClick: () => this.#fit.toggleFullScreen(),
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
    const { store, view } = this.host;
    const words = view.preferences.allWords ? 'all' : 'everyday';
    const wanted = await store.ask('best', [position, words]);
    // A rare word is better help than none, as long as it is called one.
    const best = wanted ?? (await store.ask('best', [position, 'all']));
    if (position !== this.#position) return;
    this.#input.showHint(best);
    this.setState({ hintIsRare: best !== wanted });
    if (best !== wanted) this.host.announce(view.t('rareHint'));
  }
}
