// A beam search. It reads no clock and keeps only whole numbers, so every device finds one plan.
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Swap } from '../../model/move.ts';
import type { Position } from '../../model/position.ts';
import {
  cellsOf,
  firstOf,
  lengthOf,
  pointsOf,
  stepOf,
  strandedBy,
  type Candidate,
} from './candidate.ts';
import { freeCells, gridOf, markOf, STUCK, swapLetters, type Grid } from './grid.ts';
import { costOf, letterCosts, LOST } from './prospects.ts';
import { forEachSwap } from './swaps.ts';

export interface Plan {
  /** What the moves add to the score. */
  points: number;
  moves: Swap[];
}

interface Line extends Grid, Plan {
  cost: number;
}

/** The work that each pass may spend on each count of free letters. */
const EFFORTS = [1000, 3000, 9000, 27000];
const TOTAL_EFFORT = EFFORTS.reduce((sum, effort) => sum + effort);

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

/** Plans the rest of a game, pausing often to yield the share of its work that is done. */
export function* planGame(position: Position, lexicon: Lexicon): Generator<number, Plan> {
  const root: Line = { ...gridOf(position, lexicon.alphabet), points: 0, moves: [], cost: 0 };
  const rootCells = freeCells(root.marks);
  const perfect = rootCells.length;
  const costs = letterCosts(root, rootCells, lexicon);
  let best = root;
  let spent = 0;

  /** Offers each swap from `line` to the beam for the count of letters that it leaves free. */
  function expand(line: Line, free: number, beams: Line[][], effort: number): void {
    const shares: number[] = [];
    const total = costOf(line, costs, shares);
    forEachSwap(line, lexicon, (from, to, word, other) => {
      const gain = pointsOf(line.marks, word, other);
      const stuck = strandedBy(from, to, word, other);
      const left = free - gain - (stuck < 0 ? 0 : 1);
      const points = line.points + gain;
      if (points + left <= best.points) return;

      const width = widthOf(effort, left);
      if (points <= best.points && beams[left].length >= width) {
        // The cells that stay free can only get dearer, so most swaps are dropped unplayed.
        const atLeast =
          total -
          sumOver(word, shares) -
          sumOver(other, shares) +
          (stuck < 0 ? 0 : LOST - shares[stuck]);
        if (atLeast >= beams[left][width - 1].cost) return;
      }

      const next: Line = {
        letters: [...line.letters],
        marks: [...line.marks],
        points,
        moves: [...line.moves, { from, to }],
        cost: -points,
      };
      swapLetters(next, from, to);
      for (const each of [word, other]) {
        for (const cell of cellsOf(each)) next.marks[cell] |= markOf(stepOf(each));
      }
      if (stuck >= 0) next.marks[stuck] = STUCK;
      // The leader keeps a cost below zero, so that it is always played to the end.
      if (points > best.points) best = next;
      else next.cost = costOf(next, costs);
      admit(beams[left], width, next);
    });
  }

  for (const effort of EFFORTS) {
    const beams = Array.from({ length: perfect + 1 }, (): Line[] => []);
    beams[perfect].push(root);
    for (let free = perfect; free > 1; free--) {
      for (const line of beams[free]) {
        if (line.points + free <= best.points) continue;
        yield (spent + effort * (1 - free / perfect)) / TOTAL_EFFORT;
        expand(line, free, beams, effort);
      }
    }
    spent += effort;
  }
  return { points: best.points, moves: best.moves };
}
