import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Turn } from '../records/record.ts';
import { GamePart } from './game-part.ts';
import { endScreen } from './screens/end.ts';
import { playingScreen } from './screens/playing.ts';
import { drawStart, drawWaiting } from './screens/start.ts';
import { animateLanding } from './shared/landing.ts';
import type { Screen, Stage } from './shared/stage.ts';
import { StrayTaps } from './shared/stray-taps.ts';
import { soloStyles } from './solo/styles.ts';
import { baseStyles } from './styles/base.ts';
import { gridStyles } from './styles/grid.ts';
import { screenStyles } from './styles/screens.ts';
import { tileStyles } from './tiles/styles.ts';
import type { View } from './view.ts';

/**
 * The board of the `<solo-game>` that it is in, and the screens before and after a game.
 *
 * @tagname solo-board
 * @csspart cell - Each cell of the board in play, in cell order.
 * @csspart ribbon - A scored word in Sóló.
 * @csspart arrow - The arrow where a word's reading starts.
 * @csspart tile - Each tile on the rack.
 * @csspart start - The button that starts a game.
 * @csspart share - The button that shares a result.
 */
export class SoloBoard extends GamePart {
  static override styles = [baseStyles, screenStyles, gridStyles, soloStyles, tileStyles];

  /** The screen of the game's phase, and those that the player has opened over it. */
  #screens: Screen[] = [];
  #scene?: string;
  #shown?: Screen;
  /** The last view; work that outlives the element's place in a game may still read it. */
  #lastView!: View;
  #landed?: Turn;
  #wantsFocus = false;
  #afterPaint: (() => void)[] = [];
  #strayTaps = new StrayTaps();
  /** For each opened screen, the place among the buttons of the one that opened it. */
  #openers = new WeakMap<Screen, number>();
  #returnTo = -1;
  #stage = this.#makeStage();

  constructor() {
    super();
    this.addEventListener('click', (tap) => this.#strayTaps.guard(tap, this.view), {
      capture: true,
    });
  }

  protected override willUpdate(): void {
    const { view } = this;
    this.#wantsFocus = !!this.shadowRoot?.activeElement;
    if (!view) {
      this.#stage.endDrag?.();
      this.#screens = [];
      this.#scene = undefined;
      return;
    }
    this.#lastView = view;
    const scene = `${view.game} ${view.phase} ${view.record?.id}`;
    if (scene === this.#scene) return;
    this.#scene = scene;
    this.#stage.endDrag?.();
    this.#screens = [this.#screenFor(view)];
    this.#wantsFocus ||= view.focused;
    this.#strayTaps.sceneChanged(view);
    // The move that ends a game lands on the end screen's board, if that is the only one.
    if (view.phase !== 'over' || view.rival) this.#landed = view.landed;
  }

  protected override draw(view: View): TemplateResult {
    const screen = this.#screens.at(-1) as Screen;
    return html`<div class="stage ${view.game}">${keyed(screen, screen(view))}</div>`;
  }

  protected override updated(): void {
    const { root, view } = this.#stage;
    const screen = this.#screens.at(-1);
    if (this.#wantsFocus && (screen !== this.#shown || !root.activeElement)) {
      (this.#buttons()[this.#returnTo] ?? root.querySelector<HTMLElement>('[data-focus]'))?.focus();
    }
    this.#shown = screen;
    this.#returnTo = -1;
    if (screen && view.landed && view.landed !== this.#landed) {
      this.#landed = view.landed;
      if (!this.#screens[1]) animateLanding(root, view.landed);
    }
    for (const action of this.#afterPaint.splice(0)) action();
  }

  #screenFor({ phase, game }: View): Screen {
    const stage = this.#stage;
    if (phase === 'playing') return playingScreen(stage, game);
    if (phase === 'over') return endScreen(stage);
    return (view) => (phase === 'ready' ? drawStart(stage, view) : drawWaiting(view));
  }

  #buttons(): HTMLElement[] {
    return [...this.#stage.root.querySelectorAll('button')];
  }

  #makeStage(): Stage {
    const repaint = (): void => this.requestUpdate();
    const root = (): ShadowRoot => this.shadowRoot as ShadowRoot;
    const view = (): View => this.#lastView;
    return {
      get root() {
        return root();
      },
      get view() {
        return view();
      },
      repaint,
      afterPaint: (action) => {
        this.#afterPaint.push(action);
        repaint();
      },
      open: (screen) => {
        this.#openers.set(screen, this.#buttons().indexOf(root().activeElement as HTMLElement));
        this.#screens.push(screen);
        repaint();
      },
      back: () => {
        const closed = this.#screens[1] && this.#screens.pop();
        // In play the keyboard goes back to the board instead, because the clock may be running.
        if (closed && view().phase !== 'playing') this.#returnTo = this.#openers.get(closed) ?? -1;
        repaint();
      },
      holds: (screen) => this.#screens.includes(screen),
    };
  }
}
