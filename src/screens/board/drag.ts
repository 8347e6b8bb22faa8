import { html, nothing, type TemplateResult } from 'lit';
import { Controller, type BoardHost } from '../shared/controller.ts';
import { DOUBLE_TAP_MS } from '../shared/tap-guard.ts';

/** A press that moves less than this is a tap. */
const SLACK_PX = 12;
/** A browser may send no click for a press that has moved this far, so the tap is taken here. */
const SLIP_PX = 3;

interface Carried {
  letter: string;
  /** From the top left corner of the board. */
  x: number;
  y: number;
  /** The element under the pointer. */
  over: Element | null;
}

export interface DragHandlers {
  onTap(): void;
  onLift(): void;
  onDrop(over: Element | null): void;
}

/** Follows one pointer from a press to a drop, and draws what it carries. */
export class Drag extends Controller<{ carried?: Carried }, BoardHost> {
  #listening?: AbortController;
  #releasedAt = -Infinity;

  constructor(host: BoardHost, signal: AbortSignal) {
    super(host, {});
    signal.addEventListener('abort', () => this.#end());
    const options = { signal, capture: true };
    host.renderRoot.addEventListener('pointerdown', () => (this.#releasedAt = -Infinity), options);
  }

  /** True for the click that follows a press which has already been taken as a drop or a tap. */
  isAfterDrop(click: MouseEvent): boolean {
    return click.detail > 0 && click.timeStamp - this.#releasedAt < DOUBLE_TAP_MS;
  }

  begin(press: PointerEvent, letter: string, { onTap, onLift, onDrop }: DragHandlers): void {
    if (press.button || !press.isPrimary) return;
    const board = this.host.renderRoot.querySelector('.board') as HTMLElement;
    const elementUnder = ({ clientX, clientY }: PointerEvent): Element | null =>
      this.host.renderRoot.elementFromPoint(clientX, clientY);

    const distanceTo = ({ clientX, clientY }: PointerEvent): number =>
      Math.hypot(clientX - press.clientX, clientY - press.clientY);

    this.#end();
    this.#listening = new AbortController();
    this.#keepFromPage(press);
    this.#listen(press, 'pointermove', (event) => {
      if (!this.state.carried) {
        if (distanceTo(event) < SLACK_PX) return;
        onLift();
      }
      const { left, top, width } = board.getBoundingClientRect();
      const scale = board.offsetWidth / width;
      const [x, y] = [(event.clientX - left) * scale, (event.clientY - top) * scale];
      this.setState({ carried: { letter, x, y, over: elementUnder(event) } });
    });
    this.#listen(press, 'pointerup', (event) => {
      const { carried } = this.state;
      if (carried || distanceTo(event) >= SLIP_PX) {
        this.#releasedAt = event.timeStamp;
        if (carried) onDrop(elementUnder(event));
        else onTap();
      }
      this.#end();
    });
    this.#listen(press, 'pointercancel', () => this.#end());
  }

  render(): TemplateResult | typeof nothing {
    if (!this.state.carried) return nothing;
    const { letter, x, y } = this.state.carried;
    return html`<div class="ghost" .style=${`left:${x}px;top:${y}px`}>${letter}</div>`;
  }

  /** A carousel around the widget would follow the same press, and move the board under it. */
  #keepFromPage(press: PointerEvent): void {
    press.stopPropagation();
    for (const type of ['mousedown', 'touchstart']) {
      this.host.renderRoot.addEventListener(type, (event) => event.stopPropagation(), {
        signal: this.#listening?.signal,
        passive: true,
      });
    }
  }

  #listen(
    press: PointerEvent,
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    handle: (event: PointerEvent) => void,
  ): void {
    const ifSamePointer = (event: PointerEvent): void => {
      if (event.pointerId === press.pointerId) handle(event);
    };
    const page = this.host.renderRoot.ownerDocument.defaultView;
    page?.addEventListener(type, ifSamePointer, { signal: this.#listening?.signal, capture: true });
  }

  #end(): void {
    this.#listening?.abort();
    if (this.state.carried) this.setState({ carried: undefined });
  }
}
