import { secondsLeft, TICKING_SECONDS, type State } from '../../session/state.ts';

const TICK_SECONDS = 0.05;

/** Ticks through the last seconds of a countdown. The sound is made here, so there is no file. */
export class ClockSound {
  #audio?: AudioContext;
  #lastSecond?: number;

  /** Call this inside a tap or a key press: Safari lets sound start nowhere else. */
  unlock({ mode, muted }: State): void {
    if (!mode?.limitMs || muted || !globalThis.AudioContext) return;
    this.#audio ??= new AudioContext();
    // A device with no sound refuses, and the game is then simply silent.
    void Promise.allSettled([this.#audio.resume()]);
  }

  follow(view: State, before: State): void {
    const left = view.phase === 'playing' ? secondsLeft(view) : undefined;
    const hasEnded = before.phase === 'playing' && view.phase !== 'playing';
    if (view.muted || hasEnded) this.close();
    else if (left && left <= TICKING_SECONDS && left !== this.#lastSecond) {
      // The host's script may have started the game, after a tap of the reader's elsewhere.
      if (navigator.userActivation?.hasBeenActive) this.unlock(view);
      this.#tick();
    }
    this.#lastSecond = left;
  }

  close(): void {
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
