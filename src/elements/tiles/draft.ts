import { moveText, refusalText } from '../../i18n/phrases.ts';
import type { Outcome, Refusal } from '../../games/move.ts';
import { SIDE, STAR } from '../../games/tiles/layout.ts';
import { cellElement } from '../shared/grid.ts';
import type { Stage, Table } from '../shared/stage.ts';
import { Hand, type HandTile } from './hand.ts';
import { squareName } from './labels.ts';

/** Under this width a square is too small for a finger. */
const FINGER_PX = 32;

/** A tile play in the making: what every way of placing tiles does to it, and its preview. */
export class Draft {
  hand = new Hand();
  table!: Table;
  cursor = STAR;
  down = false;
  /** The tile that the next tap on a square will put there. */
  picked?: HandTile;
  /** The tiles chosen so far, while exchanging. */
  exchanging?: Set<HandTile>;
  /** The engine's answer for the tiles as they lie now. */
  preview?: Outcome | Refusal;
  notice = '';
  zoomed = false;
  #stage: Stage;
  #previews = 0;
  #committing = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  follow(table: Table): void {
    if (table.position !== this.table?.position) {
      this.hand.refill(table.position.rack);
      this.exchanging = undefined;
      this.zoomed = false;
      this.#forget();
    }
    this.table = table;
  }

  get previewText(): string {
    const { preview } = this;
    const { t } = this.#stage.view;
    return !preview ? '' : 'refused' in preview ? refusalText(t, preview) : moveText(t, preview);
  }

  isOpen(cell: number): boolean {
    return this.table.position.board[cell] === '.';
  }

  /** The next open square from `cell` in the cursor's direction, or back against it. */
  openSquareFrom(cell: number, sign = 1): number | undefined {
    const next = cell + sign * (this.down ? SIDE : 1);
    const sameLine = this.down || Math.floor(next / SIDE) === Math.floor(cell / SIDE);
    if (!sameLine || !this.table.position.board[next]) return undefined;
    return this.isOpen(next) ? next : this.openSquareFrom(next, sign);
  }

  put(tile: HandTile, cell: number, byTouch?: boolean): void {
    this.hand.place(tile, cell);
    this.changed(`${tile.letter.toUpperCase()} ${squareName(cell)}.`);
    if (byTouch && (cellElement(this.#stage.root, cell)?.offsetWidth ?? 0) < FINGER_PX) {
      this.zoom(true, cell);
    }
  }

  takeBack(tile?: HandTile): void {
    this.hand.takeBack(tile);
    this.changed(`${this.#stage.view.t('recall')} ${tile?.tile ?? ''}.`);
  }

  recall(): void {
    this.hand.recall();
    this.takeBack();
  }

  zoom(zoomed: boolean, centre = this.hand.placed.at(-1)?.cell ?? this.cursor): void {
    this.zoomed = zoomed;
    this.#stage.afterPaint(() => {
      const viewport = this.#stage.root.querySelector('.zoomed');
      if (!viewport) return;
      const { clientWidth, scrollWidth } = viewport;
      const centred = (index: number): number =>
        (scrollWidth * (index + 0.5)) / SIDE - clientWidth / 2;
      viewport.scrollTo(centred(centre % SIDE), centred(Math.floor(centre / SIDE)));
    });
  }

  /** Asks for a new preview, and tells what was `done` together with it. */
  changed(done = ''): void {
    const { hand, table } = this;
    const { requests } = this.#stage.view;
    const asked = this.#forget();
    this.exchanging = undefined;
    this.#stage.repaint();
    if (hand.unnamedBlank) {
      this.#stage.afterPaint(() =>
        this.#stage.root.querySelector<HTMLElement>('.alphabet button')?.focus(),
      );
    }
    if (!hand.placed.length || hand.unnamedBlank) return requests.announce(done);
    requests.engine('judge', [table.position, { placement: hand.placement }]).then((preview) => {
      if (asked !== this.#previews) return;
      this.preview = preview;
      requests.announce(`${done} ${this.previewText}`);
    }, Boolean);
  }

  /** Plays the tiles as they lie, or exchanges the chosen ones. */
  async commit(): Promise<void> {
    const { hand, exchanging } = this;
    const exchange = [...(exchanging ?? [])].map(({ tile }) => tile).join('');
    if (this.#committing || hand.unnamedBlank || !(exchange || hand.placed.length)) return;
    this.#committing = true;
    const asked = this.#previews;
    const result = await this.table.play(exchange ? { exchange } : { placement: hand.placement });
    this.#committing = false;
    if ('refused' in result && asked === this.#previews) {
      this.preview = result;
      this.#stage.view.requests.announce(this.previewText);
    }
  }

  /** Drops the preview, and any that is still on its way. */
  #forget(): number {
    this.preview = this.picked = undefined;
    this.notice = '';
    return ++this.#previews;
  }
}
