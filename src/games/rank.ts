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

/**
 * Where ranks 1 to 5 begin, in percent of the way from chance to par. The first steps are the
 * longest, so that luck alone does not reach rank 2.
 */
const PERCENT_OF_THE_WAY = [25, 55, 72, 87, 100];

/** `chance` is what random moves score on the deal. */
export function ranksBetween(chance: number, par: number): Ranks {
  const thresholds = PERCENT_OF_THE_WAY.map((percent, index) => {
    const rank = index + 1;
    const ideal = chance + Math.ceil(((par - chance) * percent) / 100);
    // Leaves a point for each rank above, and for each below, as far as par has them.
    return Math.max(Math.min(ideal, par - (TOP_RANK - rank)), Math.min(rank, par));
  });
  for (let index = 1; index < TOP_RANK; index++) {
    thresholds[index] = Math.min(par, Math.max(thresholds[index], thresholds[index - 1] + 1));
  }
  thresholds[TOP_RANK - 1] = par;
  return { par, thresholds: [0, ...thresholds] };
}
