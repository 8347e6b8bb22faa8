import { Controller, type BoardHost } from '../../../screens/shared/controller.ts';
import { cellElement } from '../../../screens/board/grid.ts';
import { withLayout } from '../../../screens/shared/window.ts';
import { SIDE } from '../layout.ts';

/** Under this width a square is too small for a finger. */
const FINGER_PX = 32;

/** Whether the board is magnified, and which part of it then shows. */
export class Zoom extends Controller<{ zoomed: boolean }, BoardHost> {
  #scroll: ScrollToOptions = {};
  /** The box that has been scrolled there. */
  #viewport?: Element | null;

  constructor(host: BoardHost) {
    super(host, { zoomed: false });
  }

  async set(zoomed: boolean, centre: number): Promise<void> {
    this.setState({ zoomed });
    const viewport = (this.#viewport = await this.#viewportAfterUpdate());
    if (!viewport) return;
    const { clientWidth, scrollWidth } = viewport;
    const centred = (index: number): number =>
      (scrollWidth * (index + 0.5)) / SIDE - clientWidth / 2;
    this.#scroll = { left: centred(centre % SIDE), top: centred(Math.floor(centre / SIDE)) };
    viewport.scrollTo(this.#scroll);
  }

  /** Magnifies the board around a square that a finger has used, if the squares are too small. */
  fitFinger(cell: number): void {
    const width = cellElement(this.host.renderRoot, cell)?.offsetWidth ?? 0;
    if (width < FINGER_PX) void this.set(true, cell);
  }

  noteScroll = ({ target }: Event): void => {
    const { scrollLeft, scrollTop } = target as Element;
    this.#scroll = { left: scrollLeft, top: scrollTop };
  };

  /** The board is made anew after another screen has covered it. */
  async keepPlace(): Promise<void> {
    if (!this.state.zoomed || this.#viewport?.isConnected !== false) return;
    const scroll = this.#scroll;
    const viewport = (this.#viewport = await this.#viewportAfterUpdate());
    // After the focus has come back, which scrolls to the cursor.
    withLayout(() => viewport?.scrollTo(scroll));
  }

  async #viewportAfterUpdate(): Promise<Element | null> {
    await this.host.updateComplete;
    return this.host.renderRoot.querySelector('.zoomed');
  }
}
