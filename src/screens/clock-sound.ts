import { Ticker } from '../platform/sound.ts';
import { secondsLeft, TICKING_SECONDS, type State } from '../store/state.ts';

/** Sounds the last seconds of a countdown. */
export class ClockSound {
  #ticker = new Ticker();
  #lastSecond?: number;

  follow(view: State): void {
    const left = view.phase === 'playing' ? secondsLeft(view) : undefined;
    if (left === undefined || view.muted) this.close();
    else if (left && left !== this.#lastSecond) {
      if (left <= TICKING_SECONDS) this.#ticker.tick();
      else if (left <= TICKING_SECONDS * 3) this.#ticker.wake();
    }
    this.#lastSecond = left;
  }

  close(): void {
    this.#ticker.close();
  }
}
