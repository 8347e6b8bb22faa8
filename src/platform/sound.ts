const TICK_SECONDS = 0.05;

/** The clock's tick, made on the spot so that there is no file to fetch. */
export class Ticker {
  #audio?: AudioContext;

  /** Browsers let sound start only once the reader has acted, so call this after they have. */
  wake(): void {
    if (globalThis.AudioContext && (navigator.userActivation?.hasBeenActive ?? true)) {
      (this.#audio ??= new AudioContext()).resume().catch(Boolean);
    }
  }

  tick(): void {
    this.wake();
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

  close(): void {
    this.#audio?.close().catch(Boolean);
    this.#audio = undefined;
  }
}
