/** How a game is clocked. */
export interface Mode {
  limitMs: number | null;
  /** The score that ends a race. */
  target: number | null;
}

export const UNTIMED: Mode = { limitMs: null, target: null };
export const timed = (minutes: number): Mode => ({ limitMs: minutes * 60_000, target: null });
export const race = (target: number): Mode => ({ limitMs: null, target });
