import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Swap } from '../../model/move.ts';
import type { Position } from '../../model/position.ts';
import {
  cellsOf,
  firstOf,
  holds,
  lengthOf,
  pointsOf,
  stepOf,
  type Candidate,
} from './candidate.ts';
import {
  FOREIGN,
  freeCells,
  gridOf,
  markOf,
  reach,
  SIDE,
  STUCK,
  swapLetters,
  type Grid,
} from './grid.ts';
import { forEachSwap } from './swaps.ts';
import { forEachCandidate } from './words.ts';

// Only whole numbers are used, and no clock, so that every device finds the same plan.

/** What the search may spend. A board costs about as much as it takes time to list its swaps. */
const WORK = 4_000_000;
const workOf = (free: number): number => (free + 10) ** 2;

/** The cost of a letter that can never score. */
const LOST = 1000;
/** The cost of a free cell, by the number of three-letter places that still hold it. */
const CRAMPED = [LOST, 160, 80, 40, 20, 8, 0];

export interface Plan {
  /** What the moves add to the score. */
  points: number;
  moves: Swap[];
}

interface Node extends Grid, Plan {
  /** How unpromising the board is: its stuck letters, and how hard its free ones are to use. */
  cost: number;
}

/** A letter costs more the fewer cells of the board it would make a word in. */
function letterCosts(grid: Grid, lexicon: Lexicon): number[] {
  const fits = Array<number>(FOREIGN + 1).fill(0);
  const free = freeCells(grid.marks);
  for (const cell of free) {
    forEachCandidate(grid, lexicon, cell, cell, -1, (_, letter) => fits[letter]++);
  }
  return fits.map((count) => ((LOST * free.length) / (2 * free.length + 16 * count + 1)) | 0);
}

const placesAlong = (marks: number[], cell: number, step: number): number =>
  Math.max(0, reach(marks, cell, step, 2) + reach(marks, cell, -step, 2) - 1);

function cellCosts({ letters, marks }: Grid, costs: number[]): number[] {
  return marks.map((mark, cell) =>
    mark
      ? mark === STUCK
        ? LOST
        : 0
      : costs[letters[cell]] +
        CRAMPED[placesAlong(marks, cell, 1) + placesAlong(marks, cell, SIDE)],
  );
}

export function* planGame(position: Position, lexicon: Lexicon): Generator<number, Plan> {
  const root: Node = { ...gridOf(position, lexicon.alphabet), points: 0, moves: [], cost: 0 };
  const open = freeCells(root.marks).length;
  const costs = letterCosts(root, lexicon);
  let best: Plan = root;
  let work = 0;
  let crowded = true;

  for (let effort = 2000; crowded && work < WORK && best.points < open; effort *= 2) {
    const beams = Array.from({ length: open + 1 }, (): Node[] => []);
    beams[open].push(root);
    crowded = false;
    for (let free = open; free > 1; free--) {
      for (const node of beams[free]) {
        if (work >= WORK || best.points === open) break;
        yield work / WORK;
        work += workOf(free);
        const { letters, marks } = node;
        const here = cellCosts(node, costs);
        const total = here.reduce((sum, cost) => sum + cost);
        const relief = (word: Candidate): number => {
          let sum = 0;
          const step = stepOf(word);
          for (let left = lengthOf(word), cell = firstOf(word); left--; cell += step)
            sum += here[cell];
          return sum;
        };
        forEachSwap(node, lexicon, (from, to, word, other) => {
          const gain = pointsOf(marks, word, other);
          const only = word && other ? 0 : word || other;
          const stuck = !only ? -1 : !holds(only, from) ? from : !holds(only, to) ? to : -1;
          const left = free - gain - (stuck < 0 ? 0 : 1);
          const points = node.points + gain;
          if (points + left <= best.points) return;
          const beam = beams[left];
          const width = 1 + ((effort / workOf(left)) | 0);
          const bar = beam[width - 1]?.cost ?? Infinity;
          if (
            points <= best.points &&
            total - relief(word) - relief(other) + (stuck < 0 ? 0 : LOST - here[stuck]) >= bar
          ) {
            crowded = true;
            return;
          }
          const child: Node = {
            letters: [...letters],
            marks: [...marks],
            points,
            moves: [...node.moves, { from, to }],
            cost: 0,
          };
          swapLetters(child, from, to);
          for (const each of [word, other]) {
            for (const cell of cellsOf(each)) child.marks[cell] |= markOf(stepOf(each));
          }
          if (stuck >= 0) child.marks[stuck] = STUCK;
          if (points > best.points) best = child;
          child.cost = cellCosts(child, costs).reduce((sum, cost) => sum + cost);
          let place = beam.length;
          while (place && beam[place - 1].cost > child.cost) place--;
          if (beam[place - 1]?.cost === child.cost) return;
          beam.splice(place, 0, child);
          if (beam.length > width) {
            crowded = true;
            beam.pop();
          }
        });
      }
    }
  }
  return { points: best.points, moves: best.moves };
}
