import type { Engine, Progress } from '../engine/calls.ts';
import type { Advice } from '../games/advice.ts';
import type { Outcome, Word } from '../games/move.ts';
import { positionOf } from '../records/positions.ts';
import type { GameRecord } from '../records/record.ts';

const LISTED_MISSES = 3;
/** The share of the progress bar for the best moves. The rest is for the engine's game. */
const MOVES_SHARE = 0.4;

export interface Analysis {
  /** For each move, the best that there was; a copy of the move if none was better. */
  best: Outcome[];
  /** The engine's best game on this deal. The analysis is complete when it is there. */
  plan?: Outcome[];
}

/** Fills in what `analysis` still lacks as the answers come, until `onProgress` answers false. */
export async function analyse(
  record: GameRecord,
  engine: Engine,
  analysis: Analysis,
  onProgress: Progress,
  words: Advice['words'] = 'everyday',
): Promise<void> {
  const { moves } = record;
  for (let index = analysis.best.length; index < moves.length; index++) {
    const played = moves[index];
    const best = await engine('best', [positionOf(record, index), words]);
    // The move played can beat the advice with a rare word, or one that has left the dictionary.
    analysis.best[index] = best && best.points > played.points ? best : { ...played };
    if (!onProgress(MOVES_SHARE * ((index + 1) / moves.length))) return;
  }
  let isWanted = true;
  const plan = await engine('plan', [positionOf(record, 0), words], (done) => {
    isWanted &&= onProgress(MOVES_SHARE + (1 - MOVES_SHARE) * done);
    return isWanted;
  });
  if (isWanted) analysis.plan = plan;
}

const isSameText = (a: Word, b: Word): boolean => a.text.toUpperCase() === b.text.toUpperCase();

const sharedCells = (a: Word, b: Word): number =>
  a.cells.filter((cell) => b.cells.includes(cell)).length;

/** Words that cross share one cell, so two that share more use the same opening. */
const teachTheSame = (a: Outcome, b: Outcome): boolean =>
  a.words.some((one) =>
    b.words.some((other) => isSameText(one, other) || sharedCells(one, other) > 1),
  );

/**
 * The numbers of the moves that fell furthest short, worst first. A chance that stays open is missed
 * move after move, so it is listed once, and not at all if the player took it in the end.
 */
export function biggestMisses({ moves }: GameRecord, { best }: Analysis): number[] {
  const shortfall = (index: number): number => best[index].points - moves[index].points;
  const wasPlayedLater = (index: number): boolean => {
    const later = moves.slice(index + 1).flatMap(({ words }) => words);
    return best[index].words.every((word) =>
      later.some((own) => isSameText(word, own) && sharedCells(word, own) === word.cells.length),
    );
  };
  const candidates = [...best.keys()]
    .filter((index) => shortfall(index) && !wasPlayedLater(index))
    .sort((a, b) => shortfall(b) - shortfall(a));
  const misses: number[] = [];
  for (const index of candidates) {
    if (!misses.some((listed) => teachTheSame(best[listed], best[index]))) misses.push(index);
  }
  return misses.slice(0, LISTED_MISSES);
}
