import { html, nothing, type TemplateResult } from 'lit';
import { Controller, type Host } from './controller.ts';

/** A press that moves less than this is a tap. */
const SLACK_PX = 6;
/** The click that follows a drop is stamped with the same moment, give or take rounding. */
const SAME_MOMENT_MS = 5;

interface Carried {
  letter: string;
  /** From the top left corner of the surface. */
  x: number;
  y: number;
  byTouch: boolean;
  /** The element under the pointer. */
  over: Element | null;
}

export interface DragHandlers {
  onLift(): void;
  onDrop(over: Element | null): void;
}

/** Follows one pointer from a press to a drop, and draws what it carries. */
export class Drag extends Controller<{ carried?: Carried }> {
  #listening?: AbortController;
  #droppedAt = -Infinity;

  constructor(host: Host, signal: AbortSignal) {
    super(host, {});
    signal.addEventListener('abort', () => this.#end());
  }

  /** True for the click that a browser sends after a drop. */
  isAfterDrop(click: MouseEvent): boolean {
    return click.timeStamp - this.#droppedAt < SAME_MOMENT_MS;
  }

  begin(press: PointerEvent, letter: string, { onLift, onDrop }: DragHandlers): void {
    if (press.button || !press.isPrimary) return;
    const surface = (press.target as Element).closest('.surface') as HTMLElement;
    const elementUnder = ({ clientX, clientY }: PointerEvent): Element | null =>
      this.host.renderRoot.elementFromPoint(clientX, clientY);

    this.#end();
    this.#listening = new AbortController();
    this.#listen(press, 'pointermove', (event) => {
      const { clientX, clientY, pointerType } = event;
      if (!this.state.carried) {
        if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK_PX) return;
        onLift();
      }
      const { left, top, width } = surface.getBoundingClientRect();
      const scale = surface.offsetWidth / width;
      const [x, y] = [(clientX - left) * scale, (clientY - top) * scale];
      const byTouch = pointerType === 'touch';
      this.setState({ carried: { letter, x, y, byTouch, over: elementUnder(event) } });
    });
    this.#listen(press, 'pointerup', (event) => {
      if (this.state.carried) {
        this.#droppedAt = event.timeStamp;
        onDrop(elementUnder(event));
      }
      this.#end();
    });
    this.#listen(press, 'pointercancel', () => this.#end());
  }

  render(): TemplateResult | typeof nothing {
    if (!this.state.carried) return nothing;
    const { letter, x, y, byTouch } = this.state.carried;
    return html`
      <div class="ghost ${byTouch ? 'lifted' : ''}" .style=${`left:${x}px;top:${y}px`}>
        ${letter}
      </div>
    `;
  }

  #listen(
    press: PointerEvent,
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    handle: (event: PointerEvent) => void,
  ): void {
    const ifSamePointer = (event: PointerEvent): void => {
      if (event.pointerId === press.pointerId) handle(event);
    };
    addEventListener(type, ifSamePointer, { signal: this.#listening?.signal, capture: true });
  }

  #end(): void {
    this.#listening?.abort();
    if (this.state.carried) this.setState({ carried: undefined });
  }
}
