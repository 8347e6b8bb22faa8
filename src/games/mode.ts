/** How long a game goes on. */
export interface Mode {
  limitMs: number | null;
  /** The score that ends a race. */
  target: number | null;
  /** The number of turns in the duplicate form of tile solitaire. Absent in every other mode. */
  racks?: number;
}

export const UNTIMED: Mode = { limitMs: null, target: null };
export const timed = (minutes: number): Mode => ({ limitMs: minutes * 60_000, target: null });
export const race = (target: number): Mode => ({ limitMs: null, target });

/** The mode alone, of a record or of anything else that has one. */
export const modeOf = ({ limitMs, target, racks }: Mode): Mode => ({
  limitMs,
  target,
  ...(racks && { racks }),
});

export const isSameMode = (a: Mode, b: Mode): boolean =>
  a.limitMs === b.limitMs && a.target === b.target && a.racks === b.racks;

/** When a game's time runs out. */
export const endsAt = ({ startedAt, limitMs }: Mode & { startedAt: number }): number =>
  startedAt + (limitMs ?? Infinity);
