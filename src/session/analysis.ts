import type { Engine, Progress } from '../engine/calls.ts';
import type { Outcome } from '../games/move.ts';
import { positionOf } from '../records/positions.ts';
import type { GameRecord } from '../records/record.ts';

export interface Analysis {
  /** For each move, the best that there was. */
  best: Outcome[];
  /** Sóló: the engine's best game on this board. */
  plan?: Outcome[];
}

/** Fills `analysis` in as the answers come, until `onProgress` answers false. */
export async function analyse(
  record: GameRecord,
  engine: Engine,
  analysis: Analysis,
  onProgress: Progress,
): Promise<void> {
  const share = record.game === 'solo' ? 0.1 : 1;
  for (const index of record.moves.keys()) {
    const played = record.moves[index];
    const best = await engine('best', [positionOf(record, index)]);
    // The move played can beat today's best if its word has since left the dictionary.
    analysis.best.push(best && best.points > played.points ? best : { ...played });
    if (!onProgress(share * ((index + 1) / record.moves.length))) return;
  }
  if (record.game === 'solo') {
    const plan = await engine('plan', [positionOf(record, 0)], (done) =>
      onProgress(share + (1 - share) * done),
    );
    if (plan.length) analysis.plan = plan;
  }
}

/** The numbers of the moves that fell furthest short, worst first. */
export function biggestMisses({ moves }: GameRecord, { best }: Analysis): number[] {
  const shortfall = (index: number): number => best[index].points - moves[index].points;
  return [...best.keys()]
    .filter(shortfall)
    .sort((a, b) => shortfall(b) - shortfall(a))
    .slice(0, 3);
}
