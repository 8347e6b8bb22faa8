import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Ticker } from '../platform/sound.ts';
import { secondsLeft, type View } from './view.ts';

/** The last seconds, in which the clock ticks and turns red. */
export const TICKING_SECONDS = 5;
const IDLE_MS = 1000;

/** Repaints as each second turns, sounds the last ones, and says when the time is up. */
export class Heartbeat implements ReactiveController {
  #host: ReactiveControllerHost & Element;
  #onTimeUp: () => void;
  #ticker = new Ticker();
  #timer?: ReturnType<typeof setTimeout>;
  #lastSecond?: number;

  constructor(host: ReactiveControllerHost & Element, onTimeUp: () => void) {
    this.#host = host;
    this.#onTimeUp = onTimeUp;
    host.addController(this);
  }

  follow(view: View): void {
    const { phase, mode, elapsedMs, muted, minutesToNext } = view;
    const playing = phase === 'playing';
    const left = playing ? secondsLeft(view) : undefined;
    clearTimeout(this.#timer);
    if (!this.#host.isConnected) return;

    if (left === undefined || muted) this.#ticker.close();
    else if (left && left !== this.#lastSecond) {
      if (left <= TICKING_SECONDS) this.#ticker.tick();
      else if (left <= TICKING_SECONDS * 3) this.#ticker.wake();
    }
    if (left === 0) this.#onTimeUp();
    this.#lastSecond = left;

    if (playing || minutesToNext) {
      const toNextSecond = mode?.limitMs
        ? (mode.limitMs - elapsedMs) % 1000
        : 1000 - (elapsedMs % 1000);
      const wait = (playing && toNextSecond) || IDLE_MS;
      this.#timer = setTimeout(() => this.#host.requestUpdate(), wait);
    }
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#ticker.close();
  }
}
