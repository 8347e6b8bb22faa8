/** One row of the benchmark's table. */
export interface Figure {
  what: string;
  measured: string;
  /** What it is compared with, from the same run. */
  baseline?: string;
  target?: string;
  met?: boolean;
}

/** The value that `share` of the samples are at or under. */
export function percentile(samples: number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)];
}

export const median = (samples: number[]): number => percentile(samples, 0.5);

/** The milliseconds that each of `runs` calls takes. */
export async function timeRuns(runs: number, work: () => unknown): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times;
}

export const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
