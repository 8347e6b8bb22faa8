import { Controller, type BoardHost } from '../../../screens/shared/controller.ts';
import { cellElement } from '../../../screens/board/grid.ts';
import { withLayout } from '../../../screens/shared/window.ts';
import type { CellLetter } from '../../move.ts';
import { SIDE } from '../layout.ts';

/** Under this width a square is too small for a finger. */
const FINGER_PX = 32;
/** From the middle of a square to the far side of its neighbour, in squares. */
const MARGIN = 1.5;

/** Whether the board is magnified, and which part of it then shows. */
export class Zoom extends Controller<{ zoomed: boolean }, BoardHost> {
  #scroll: ScrollToOptions = {};
  /** The box that has been scrolled there. */
  #viewport?: Element | null;

  constructor(host: BoardHost) {
    super(host, { zoomed: false });
  }

  /** Keeps `cell` and its neighbours in view, and as much of the `laid` tiles as then fits. */
  async set(zoomed: boolean, cell: number, laid: CellLetter[]): Promise<void> {
    this.setState({ zoomed });
    const viewport = (this.#viewport = await this.#viewportAfterUpdate());
    if (!viewport) return;
    const squarePx = viewport.scrollWidth / SIDE;
    const half = viewport.clientWidth / squarePx / 2;
    const scrollAlong = (lineOf: (cell: number) => number): number => {
      const own = lineOf(cell);
      const lines = [own, ...laid.map((tile) => lineOf(tile.cell))];
      const middle = (Math.min(...lines) + Math.max(...lines)) / 2;
      const centre = Math.min(Math.max(middle, own - half + MARGIN), own + half - MARGIN);
      return (centre + 0.5 - half) * squarePx;
    };
    this.#scroll = {
      left: scrollAlong((each) => each % SIDE),
      top: scrollAlong((each) => Math.floor(each / SIDE)),
    };
    viewport.scrollTo(this.#scroll);
  }

  /** Magnifies the board around a square that a finger has used, if the squares are too small. */
  fitFinger(cell: number, laid: CellLetter[]): void {
    const width = cellElement(this.host.renderRoot, cell)?.offsetWidth ?? 0;
    if (width < FINGER_PX) void this.set(true, cell, laid);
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
