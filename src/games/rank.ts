/** What scores are worth on one deal. */
export interface Ranks {
  /** What the deal gives when the best move of everyday words is taken each time. */
  par: number;
  /** The least score of each rank, from 0 to 5. The first is 0 and the last is par. */
  thresholds: number[];
}

export const TOP_RANK = 5;

export const rankOf = (score: number, { thresholds }: Ranks): number =>
  thresholds.slice(1).filter((least) => score >= least).length;

/** How many standard deviations above its mean a random game must be to reach rank 2. */
const LUCK = 3;

/** The ranks of a deal, from its par and the scores of some random games on it. */
export function setRanks(par: number, randomScores: number[]): Ranks {
  const meanOf = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
  const chance = meanOf(randomScores);
  const deviation = Math.sqrt(
    meanOf(randomScores.map((score) => (score - chance) * (score - chance))),
  );
  // Rank 2 lies halfway to par, or beyond the reach of luck, but leaves room for the ranks above.
  const way = par - chance;
  const second = chance + Math.min(Math.max(way / 2, LUCK * deviation), way * 0.85);
  const step = (par - second) / 3;
  const ideal = [0, (chance + second) / 2, second, second + step, second + 2 * step, par];

  // Each rank starts a point above the last at least, as far as par has the points.
  const thresholds = [0];
  for (let rank = 1; rank <= TOP_RANK; rank++) {
    const highest = Math.min(Math.ceil(ideal[rank]), par - (TOP_RANK - rank));
    thresholds.push(Math.min(par, Math.max(highest, thresholds[rank - 1] + 1)));
  }
  return { par, thresholds };
}
