/** A second tap that comes sooner than this is the other half of a double tap. */
export const DOUBLE_TAP_MS = 500;
/** How far the two halves of a double tap land from each other. */
const SPREAD_PX = 24;
/** A hurried player is still tapping for this long after the time has run out. */
const LATE_TAP_MS = 800;

interface Tap {
  target: Element;
  x: number;
  y: number;
  /** When it was made or, if later, when the screen last changed. */
  time: number;
}

/** Now, on the clock that stamps events. A page may have replaced `performance.now`. */
const now = (): number => new Event('').timeStamp;

/**
 * Drops the taps that were meant for something that has gone: the second half of a double tap that
 * has changed the screen, and any tap just after the time has run out.
 */
export class TapGuard {
  #last?: Tap;
  #byMouse = false;
  #timeUpAt = -Infinity;

  constructor(root: ShadowRoot, signal: AbortSignal) {
    const options = { capture: true, signal };
    const onPointer = (event: Event): void => {
      this.#byMouse = (event as PointerEvent).pointerType === 'mouse';
    };
    root.addEventListener('pointerdown', onPointer, options);
    // The press would move the focus, and with it the board's cursor.
    root.addEventListener('mousedown', (press) => this.#dropIfStray(press as MouseEvent), options);
    root.addEventListener('click', (tap) => this.#check(tap as MouseEvent), options);
  }

  screenChanged(byTime: boolean): void {
    if (this.#last) this.#last.time = now();
    if (byTime) this.#timeUpAt = now();
  }

  #check(tap: MouseEvent): void {
    const target = tap.target as Element;
    // A disabled button stays focusable, so that the keyboard never loses its place. One that
    // explains why it is disabled still takes its clicks.
    if (target.closest('button[aria-disabled=true]:not(.explains)')) tap.stopPropagation();
    // A click from the keyboard has no `detail`, and goes where the focus is.
    else if (tap.detail && !this.#dropIfStray(tap)) {
      this.#last = { target, x: tap.x, y: tap.y, time: tap.timeStamp };
    }
  }

  #dropIfStray(tap: MouseEvent): boolean {
    const isStray = tap.timeStamp - this.#timeUpAt < LATE_TAP_MS || this.#isSecondHalf(tap);
    if (isStray) {
      tap.stopPropagation();
      tap.preventDefault();
    }
    return isStray;
  }

  #isSecondHalf(tap: MouseEvent): boolean {
    if (!this.#last) return false;
    const { target, x, y, time } = this.#last;
    const isStillThere = target.isConnected && !target.closest('[inert]');
    if (isStillThere || tap.timeStamp - time >= DOUBLE_TAP_MS) return false;
    const distance = Math.hypot(tap.x - x, tap.y - y);
    // A mouse counts its own double clicks. Any other click is meant if the mouse has moved, or if
    // it repeats a button such as Back.
    if (!this.#byMouse || tap.detail > 1) return distance < SPREAD_PX;
    return distance === 0 && (tap.target as Element).textContent !== target.textContent;
  }
}
