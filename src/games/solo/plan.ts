// A beam search. It reads no clock and keeps only whole numbers, so every device finds one plan.
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Advice } from '../advice.ts';
import type { Swap } from '../move.ts';
import type { Position } from '../position.ts';
import type { Search } from '../search.ts';
import { followsAdvice } from './advice.ts';
import { cellsOf, firstOf, lengthOf, stepOf, type Candidate } from './candidate.ts';
import { freeCells, gridOf, markOf, STUCK, swapLetters, type Grid } from './grid.ts';
import { costOf, letterCosts, LOST } from './prospects.ts';
import { scoringSwaps, stuckCellOf, type FoundSwap } from './swaps.ts';

export interface Plan {
  /** What the moves add to the score. */
  points: number;
  moves: Swap[];
}

/** A line of play, and the board that it leads to. */
interface Line extends Grid, Plan {
  cost: number;
}

/** The work that each pass may spend on each count of free letters. */
const EFFORTS = [1000, 4000, 14000];

const SWAPS_PER_STEP = 400;

/** Listing the swaps of an emptier board is cheaper, so more of those boards are kept. */
const widthOf = (effort: number, free: number): number => ((effort / (free + 10) ** 2) | 0) + 1;

function sumOver(word: Candidate, shares: number[]): number {
  const step = stepOf(word);
  let sum = 0;
  for (let left = lengthOf(word), cell = firstOf(word); left--; cell += step) sum += shares[cell];
  return sum;
}

/** Puts a line in its place, cheapest first. One of equal cost is taken for a double. */
function admit(beam: Line[], width: number, line: Line): void {
  let place = beam.length;
  while (place && beam[place - 1].cost > line.cost) place--;
  if (place && beam[place - 1].cost === line.cost) return;
  beam.splice(place, 0, line);
  if (beam.length > width) beam.pop();
}

function extended(line: Line, { from, to, points, word, other }: FoundSwap, stuck: number): Line {
  const next: Line = {
    letters: [...line.letters],
    marks: [...line.marks],
    points: line.points + points,
    moves: [...line.moves, { from, to }],
    cost: 0,
  };
  swapLetters(next, from, to);
  for (const each of [word, other]) {
    for (const cell of cellsOf(each)) next.marks[cell] |= markOf(stepOf(each));
  }
  if (stuck >= 0) next.marks[stuck] = STUCK;
  return next;
}

/** Plans the rest of a game, pausing often to yield the share of its work that is done. */
export function* planGame(position: Position, lexicon: Lexicon, advice?: Advice): Search<Plan> {
  const root: Line = { ...gridOf(position, lexicon.letters), points: 0, moves: [], cost: 0 };
  const rootCells = freeCells(root.marks);
  const perfect = rootCells.length;
  const costs = letterCosts(root, rootCells, lexicon);
  let best = root;

  /** Offers swaps from `line` to the beams, which hold lines by their count of free letters. */
  function offer(
    line: Line,
    free: number,
    swaps: FoundSwap[],
    beams: Line[][],
    effort: number,
  ): void {
    const shares: number[] = [];
    const total = costOf(line, costs, shares);
    for (const swap of swaps) {
      const stuck = stuckCellOf(swap);
      const left = free - swap.points - (stuck < 0 ? 0 : 1);
      const points = line.points + swap.points;
      if (points + left <= best.points) continue;

      const beam = beams[left];
      const width = widthOf(effort, left);
      if (points <= best.points && beam.length === width) {
        // The cells that stay free can only get dearer, so most swaps are dropped unplayed.
        const saved = sumOver(swap.word, shares) + sumOver(swap.other, shares);
        const added = stuck < 0 ? 0 : LOST - shares[stuck];
        if (total - saved + added >= beam[width - 1].cost) continue;
      }
      if (!followsAdvice(line, swap, lexicon, advice)) continue;
      const next = extended(line, swap, stuck);
      if (points > best.points) best = next;
      // The leader costs less than nothing, so that it is always played to the end.
      next.cost = next === best ? -points : costOf(next, costs);
      admit(beam, width, next);
    }
  }

  for (const [pass, effort] of EFFORTS.entries()) {
    const beams = Array.from({ length: perfect + 1 }, (): Line[] => []);
    beams[perfect].push(root);
    for (let free = perfect; free > 1; free--) {
      // Most boards are solved by the first pass, so each pass stands for half of what is left.
      const progress = 1 - (1 + free / perfect) / (2 << pass);
      for (const line of beams[free]) {
        if (line.points + free <= best.points) continue;
        yield progress;
        const swaps = scoringSwaps(line, lexicon);
        while (swaps.length) {
          yield progress;
          offer(line, free, swaps.splice(0, SWAPS_PER_STEP), beams, effort);
        }
      }
    }
  }
  return { points: best.points, moves: best.moves };
}
