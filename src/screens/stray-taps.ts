import type { State } from '../store/state.ts';

const STRAY_MS = 600;
const SAME_SPOT_PX = 24;

/** Keeps a tap that was meant for the board off the end screen that has just replaced it. */
export class StrayTaps {
  #lastInPlay?: MouseEvent;
  #endedAt = 0;

  sceneChanged({ phase }: State): void {
    // By the taps' own clock.
    if (phase === 'over') this.#endedAt = new Event('').timeStamp;
    else this.#lastInPlay = undefined;
  }

  guard(tap: MouseEvent, view?: State): void {
    const last = this.#lastInPlay;
    // A click from the keyboard has no `detail`, and goes where the focus is.
    if (!tap.detail) return;
    if (view?.phase === 'playing') this.#lastInPlay = tap;
    else if (last && tap.timeStamp - this.#endedAt < STRAY_MS) {
      const again = Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT_PX;
      const reason = view?.record?.reason;
      if (reason === 'time' || (again && reason !== 'finished')) tap.stopPropagation();
    }
  }
}
