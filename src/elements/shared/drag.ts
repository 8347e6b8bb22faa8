import { html, type TemplateResult } from 'lit';
import type { Stage } from './stage.ts';

/** A press that moves less than this is a tap. */
const SLACK_PX = 6;

/** Follows one pointer from a press to a drop, and draws what it carries. */
export class Drag {
  /** The element under the pointer, while something is being carried. */
  over?: Element | null;
  #stage: Stage;
  #ghost?: TemplateResult;
  #droppedAt = -Infinity;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get ghost(): TemplateResult | undefined {
    return this.#ghost;
  }

  /** True for the click that a browser sends after a drop. */
  swallows(click: MouseEvent): boolean {
    return click.timeStamp - this.#droppedAt < 5;
  }

  begin(
    press: PointerEvent,
    letter: string,
    onLift: () => void,
    onDrop: (over: Element | null) => void,
  ): void {
    if (press.button || !press.isPrimary) return;
    const stage = this.#stage;
    const surface = (press.target as Element).closest('.surface') as HTMLElement;
    const listening = new AbortController();
    const on = (type: string, handle: (event: PointerEvent) => void): void =>
      addEventListener(
        type,
        (event) =>
          (event as PointerEvent).pointerId === press.pointerId && handle(event as PointerEvent),
        { signal: listening.signal, capture: true },
      );
    const under = (event: PointerEvent): Element | null =>
      stage.root.elementFromPoint(event.clientX, event.clientY);
    const end = (): void => {
      listening.abort();
      this.#ghost = this.over = stage.endDrag = undefined;
      stage.repaint();
    };
    stage.endDrag?.();
    stage.endDrag = end;

    on('pointermove', (event) => {
      const { clientX, clientY, pointerType } = event;
      if (!this.#ghost) {
        if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK_PX) return;
        onLift();
      }
      const { left, top, width } = surface.getBoundingClientRect();
      const scale = surface.offsetWidth / width;
      const place = `left:${(clientX - left) * scale}px;top:${(clientY - top) * scale}px`;
      this.over = under(event);
      // Above a finger, which would hide it.
      this.#ghost = html`<div
        class="ghost ${pointerType === 'touch' ? 'lifted' : ''}"
        .style=${place}
      >
        ${letter}
      </div>`;
      stage.repaint();
    });
    on('pointerup', (event) => {
      if (this.#ghost) {
        this.#droppedAt = event.timeStamp;
        onDrop(under(event));
      }
      end();
    });
    on('pointercancel', end);
  }
}
