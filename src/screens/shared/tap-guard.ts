/** A second tap that comes sooner than this is the other half of a double tap. */
export const DOUBLE_TAP_MS = 500;
/** How far the two halves of a double tap land from each other. */
const SPREAD_PX = 24;
/** A hurried player is still tapping for this long after the time has run out. */
const LATE_TAP_MS = 800;
/** A game starts for good, so that button waits until they have looked up. */
const LATE_START_MS = 2000;

interface Tap {
  event: MouseEvent;
  control: Element;
  label: string | null;
  /** Whether the control is there to be tapped again and again, as Next is. */
  repeats: boolean;
  /** When it was made or, if later, when the screen last changed. */
  time: number;
}

/** Now, on the clock that stamps events. A page may have replaced `performance.now`. */
const now = (): number => new Event('').timeStamp;

function tapOf(event: MouseEvent): Tap {
  const [target] = event.composedPath() as Element[];
  const control = target.closest('button, label, [data-cell]') ?? target;
  const repeats = !control.matches('button:not([data-repeats]), label');
  return { event, control, label: control.textContent, repeats, time: event.timeStamp };
}

function distanceBetween(one: MouseEvent, other: MouseEvent): number {
  const inWindow = Math.hypot(one.x - other.x, one.y - other.y);
  // Full screen moves the window under the finger.
  const onScreen = Math.hypot(one.screenX - other.screenX, one.screenY - other.screenY);
  return one.isTrusted && other.isTrusted ? Math.min(inWindow, onScreen) : inWindow;
}

/** False if what was tapped has since gone, moved away or been covered. */
function isStillThere({ event, control }: Tap): boolean {
  if (!control.isConnected || control.closest('[inert]')) return false;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  // A browser gives a finger's near miss to the control.
  const slack = SPREAD_PX / 2;
  const [dx, dy] = [
    Math.max(left - event.x, event.x - right),
    Math.max(top - event.y, event.y - bottom),
  ];
  return Math.max(dx, dy) < slack;
}

/**
 * The one guard against slips, for every control of a widget. A double tap counts once, unless both
 * halves hit something that is meant to be repeated: a cell, or a button with `data-repeats`. A tap
 * just after the game has ended by itself doesn't count either.
 */
export class TapGuard {
  #last?: Tap;
  #byMouse = false;
  #deafUntil = 0;
  #noStartUntil = 0;

  constructor(frame: HTMLElement, signal: AbortSignal) {
    // A press would begin a drag, or move the focus and with it the board's cursor.
    for (const type of ['pointerdown', 'mousedown', 'click'] as const) {
      frame.addEventListener(type, (event) => this.#check(event), { capture: true, signal });
    }
  }

  /** `ending` is why the game that was being played has ended, if it has. */
  screenChanged(ending?: string): void {
    if (this.#last) this.#last.time = now();
    if (ending === 'time') this.#deafUntil = now() + LATE_TAP_MS;
    if (/time|target|blocked/.test(ending ?? '')) this.#noStartUntil = now() + LATE_START_MS;
  }

  #check(event: MouseEvent): void {
    const path = event.composedPath() as Element[];
    // The frame may hold the host's own markup too.
    if (!path.some(({ localName }) => /^solo-(score)?board$/.test(localName))) return;
    if (event.type === 'pointerdown')
      this.#byMouse = (event as PointerEvent).pointerType === 'mouse';
    const tap = tapOf(event);
    const isClick = event.type === 'click';
    // A disabled button stays focusable, so that the keyboard never loses its place. One that
    // explains why it is disabled still takes its clicks.
    if (isClick && tap.control.matches('[aria-disabled=true]:not(.explains)')) {
      return event.stopPropagation();
    }
    // A click from the keyboard has no `detail`, and goes where the focus is. A label passes its
    // click on to its field.
    if (isClick && (!event.detail || path[0].matches('input'))) return;
    if (this.#isLate(tap) || (this.#last && this.#isSecondHalf(this.#last, tap))) {
      event.stopPropagation();
      if (event.type !== 'pointerdown') event.preventDefault();
    } else if (isClick) this.#last = tap;
  }

  #isLate({ control, time }: Tap): boolean {
    return time < this.#deafUntil || (time < this.#noStartUntil && control.matches('[part=start]'));
  }

  #isSecondHalf(first: Tap, second: Tap): boolean {
    const distance = distanceBetween(first.event, second.event);
    if (second.time - first.time >= DOUBLE_TAP_MS || distance >= SPREAD_PX) return false;
    // A mouse counts its own double clicks. Any other click is meant if the mouse has moved, or if
    // it repeats a button such as Back.
    const isOwnClick = this.#byMouse && second.event.detail < 2;
    if (isOwnClick && (distance || first.label === second.label)) return false;
    return first.control === second.control
      ? !(first.repeats && second.repeats)
      : !isStillThere(first);
  }
}
