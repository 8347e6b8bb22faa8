export interface Clocks {
  /** Goes on while the device sleeps, but the player can set it back. */
  wall(): number;
  /** Never goes back, but may stand still while the device sleeps. */
  steady(): number;
}

/** Smaller disagreements are rounding, and following them would make the time creep. */
const JUMP_MS = 250;

/** Tells the time since `startedAt` by whichever clock has gone further, so it never goes down. */
export function stopwatch(clocks: Clocks, startedAt: number, atLeast: number): () => number {
  let elapsed = Math.max(clocks.wall() - startedAt, atLeast);
  const origins = [clocks.wall() - elapsed, clocks.steady() - elapsed];
  return () => {
    const readings = [clocks.wall(), clocks.steady()];
    elapsed = Math.max(elapsed, ...readings.map((reading, i) => reading - origins[i]));
    readings.forEach((reading, i) => {
      if (elapsed - (reading - origins[i]) > JUMP_MS) origins[i] = reading - elapsed;
    });
    return Math.floor(elapsed);
  };
}
