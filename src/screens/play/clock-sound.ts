import { secondsLeft, TICKING_SECONDS, type State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';

const TICK_SECONDS = 0.05;

/** Ticks through the last seconds of a countdown. The sound is made here, so there is no file. */
export class ClockSound {
  #audio?: AudioContext;

  constructor({ renderRoot }: Host, signal: AbortSignal) {
    // Safari lets sound start only inside a tap or a key press.
    for (const type of ['click', 'keydown']) {
      renderRoot.addEventListener(type, () => this.#resume(), { signal });
    }
    signal.addEventListener('abort', () => this.#close());
  }

  /** Opening the device is slow, so it is done as a second turns, and never inside a tap. */
  follow(view: State, before: State): void {
    const left = secondsLeft(view);
    if (view.muted) return this.#close();
    if (!left || before.phase !== 'playing' || left === secondsLeft(before)) return;
    // On a page that the reader has not touched, a browser allows no sound.
    if (
      !this.#audio &&
      globalThis.AudioContext &&
      navigator.userActivation?.hasBeenActive !== false
    ) {
      this.#audio = new AudioContext();
    }
    if (left <= TICKING_SECONDS) this.#tick();
  }

  #resume(): void {
    // A device with no sound refuses, and the game is then simply silent.
    if (this.#audio?.state !== 'running') void Promise.allSettled([this.#audio?.resume()]);
  }

  #close(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }

  #tick(): void {
    const audio = this.#audio;
    if (audio?.state !== 'running') return;
    const end = audio.currentTime + TICK_SECONDS;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.value = 1100;
    volume.gain.setValueAtTime(0.2, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(end);
  }
}
