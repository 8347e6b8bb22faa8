import { GAME_UIS } from '../../../games/uis.ts';
import { adoptStyles } from '../../shared/adopt-styles.ts';
import { Controller, type Host } from '../../shared/controller.ts';
import {
  EDGE,
  findBars,
  heightShownByParent,
  NO_INSETS,
  reveal,
  visibleHeight,
  windowOf,
  withLayout,
  type Insets,
} from '../../shared/window.ts';
import { FullScreen } from './full-screen.ts';
import { planFor, type Room } from './plan.ts';
import { frameStyles } from './styles.ts';

const MEASURES = ['--_board', '--_column', '--_span', '--_held', '--_shown'];

const isSideways = ({ innerWidth, innerHeight }: Window): boolean => innerWidth > innerHeight;
const afterPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * Sizes a running game so that its board, clock and controls show together. It never changes the
 * widget's own height, so the page under it stays still.
 */
export class Fit extends Controller<{ isFull: boolean }> {
  #frame: HTMLElement;
  #widget: HTMLElement;
  #signal: AbortSignal;
  #fullScreen: FullScreen;
  #bars: Insets;
  #shownByParent = Infinity;
  #isInView = false;
  #window = windowOf(this.host);
  #wasSideways = isSideways(this.#window);

  constructor(host: Host, signal: AbortSignal) {
    super(host, { isFull: false });
    const root = host.frame.getRootNode() as ShadowRoot;
    this.#frame = host.frame;
    this.#widget = root.host as HTMLElement;
    this.#signal = signal;
    this.#bars = findBars(this.#widget);
    this.#fullScreen = new FullScreen(host.frame, signal, () => {
      this.setState({ isFull: this.#fullScreen.isOn });
      this.#resize();
      void this.reveal();
    });
    adoptStyles(root, [frameStyles]);
    this.#watch();
    // Ahead of the rendering, so that the board is laid out once. A new element has no stage yet.
    if (this.#stage) this.#resize();
    else void host.updateComplete.then(() => this.#resize());
  }

  get #stage(): HTMLElement {
    return this.host.renderRoot.querySelector('.stage') as HTMLElement;
  }

  toggleFullScreen(): void {
    if (this.state.isFull) this.#fullScreen.leave();
    else this.#fullScreen.enter();
  }

  /** Scrolls the game into view. Only for when the reader has acted. */
  async reveal(): Promise<void> {
    await this.host.updateComplete;
    withLayout(() => this.#scroll());
    // Some headers stick, or grow, only once the page has scrolled.
    await afterPaint();
    if (top !== this.#window) this.#shownByParent = await heightShownByParent(this.#widget);
    if (!this.#findMoreBars() && this.#shownByParent === Infinity) return;
    this.#resize();
    this.#scroll();
  }

  /** True if the page's bars now hide more of the window than was allowed for. */
  #findMoreBars(): boolean {
    const bars = findBars(this.#widget);
    const hidesMore = bars.top > this.#bars.top || bars.bottom > this.#bars.bottom;
    if (hidesMore) this.#bars = bars;
    return hidesMore;
  }

  #watch(): void {
    const signal = this.#signal;
    const { ResizeObserver, IntersectionObserver } = this.#window;
    let width = this.#widget.offsetWidth;
    const size = new ResizeObserver(() => {
      if (width === this.#widget.offsetWidth) return;
      width = this.#widget.offsetWidth;
      // Resizing from inside an observer would be reported to the page as an error.
      requestAnimationFrame(() => this.#resize());
    });
    const middle = new IntersectionObserver(
      (entries) => {
        this.#isInView = entries.at(-1)?.isIntersecting ?? false;
        // After a reload the browser scrolls back here, and a header may stick only then.
        if (this.#isInView && this.#findMoreBars()) this.#resize();
      },
      { rootMargin: '-40% 0px' },
    );
    size.observe(this.#widget);
    middle.observe(this.#widget);
    this.#window.addEventListener('resize', () => this.#followWindow(), { signal });
    signal.addEventListener('abort', () => {
      size.disconnect();
      middle.disconnect();
      this.#clear();
    });
  }

  /** A reader who turns the phone while playing keeps the game in view. */
  #followWindow(): void {
    const hasTurned = this.#wasSideways !== isSideways(this.#window);
    const reveals = hasTurned && this.#isInView;
    this.#wasSideways = isSideways(this.#window);
    this.#shownByParent = Infinity;
    if (reveals) this.#bars = NO_INSETS;
    this.#resize();
    if (reveals) void this.reveal();
  }

  #clear(): void {
    for (const name of MEASURES) this.#frame.style.removeProperty(name);
    this.#frame.classList.remove('beside');
    this.#stage?.classList.remove('beside', 'fitted');
  }

  #resize(): void {
    const frame = this.#frame;
    if (this.#signal.aborted || !this.#stage?.offsetWidth) return;
    this.#clear();
    const room = this.#measure();
    const { board, column, span } = planFor(room);
    if (board === room.width && !column && !this.state.isFull) return;
    const { height, minHeight } = getComputedStyle(this.#stage);
    const held =
      parseFloat(getComputedStyle(frame).height) - parseFloat(height) + parseFloat(minHeight);
    const shown = column ? board : board + room.controls;
    [board, column, span, held, shown].forEach((pixels, index) =>
      frame.style.setProperty(MEASURES[index], `${pixels}px`),
    );
    frame.classList.toggle('beside', !!column && room.movesScoreboard);
    this.#stage.classList.toggle('beside', !!column);
    this.#stage.classList.add('fitted');
  }

  #measure(): Room {
    const frame = this.#frame;
    const width = this.#stage.clientWidth;
    const movesScoreboard = !!frame.querySelector('solo-scoreboard');
    const hasOwnWidth = !!getComputedStyle(frame).getPropertyValue('--solo-max-width');
    const mayWiden = movesScoreboard && !hasOwnWidth && !this.state.isFull;
    const { top, bottom } = this.#scoreboardInsets();
    const height = this.state.isFull
      ? frame.clientHeight
      : Math.min(visibleHeight(this.#widget, this.#bars), this.#shownByParent);
    return {
      width,
      widest: mayWiden ? width + this.#widget.clientWidth - frame.offsetWidth : width,
      height: height - 2 * EDGE,
      scoreboard: top + bottom,
      movesScoreboard,
      controls: GAME_UIS[this.host.view.game].controlsHeight,
    };
  }

  /** How far the clock and the score reach above and below the stage. */
  #scoreboardInsets(): Insets {
    // The widget's own lies over the stage, and is still hidden when a game is first measured.
    if (this.#frame.querySelector('solo-scoreboard')) {
      if (this.#frame.matches('.beside')) return NO_INSETS;
      const height = getComputedStyle(this.#stage).getPropertyValue('--_scoreboard');
      return { top: parseFloat(height), bottom: 0 };
    }
    const stage = this.#stage.getBoundingClientRect();
    const others = [this.#frame, this.#widget]
      .flatMap((parent) => [...parent.querySelectorAll('solo-clock, solo-scoreboard')])
      .map((each) => each.getBoundingClientRect())
      .filter(({ height }) => height);
    return {
      top: Math.max(0, ...others.map(({ top }) => stage.top - top)),
      bottom: Math.max(0, ...others.map(({ bottom }) => bottom - stage.bottom)),
    };
  }

  #scroll(): void {
    const surface = this.#stage?.querySelector<HTMLElement>('.playing');
    if (!surface || this.#signal.aborted || this.state.isFull) return;
    reveal(surface, this.#widget, this.#bars, this.#scoreboardInsets());
  }
}
