/** What scores are worth on one deal. */
export interface Ranks {
  /** What the deal gives when the best move of everyday words is taken each time. */
  par: number;
  /** The least score of each rank, from 0 to 5. */
  thresholds: number[];
}

/** Where each rank starts, in percent of par. */
const USUAL_SHARES = [0, 15, 30, 60, 80, 95];

export const TOP_RANK = USUAL_SHARES.length - 1;

/** A rank takes a point at least, also on a deal whose par is 0. */
export const ranksFor = (par: number, shares = USUAL_SHARES): Ranks => ({
  par,
  thresholds: shares.map((share) => Math.ceil((Math.max(par, 1) * share) / 100)),
});

export const rankOf = (score: number, { thresholds }: Ranks): number =>
  thresholds.slice(1).filter((least) => score >= least).length;
