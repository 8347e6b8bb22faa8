// A beam search. It reads no clock and keeps only whole numbers, so every device finds one plan.
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { withWords } from '../../lexicon/with-words.ts';
import type { Advice } from '../advice.ts';
import type { Search } from '../search.ts';
import { followsAdvice, leavesOffence } from './advice.ts';
import { firstOf, lengthOf, stepOf, type Candidate } from './candidate.ts';
import { freeCells } from './grid.ts';
import { costOf, letterCosts, LOST } from './prospects.ts';
import { scoringSwaps, stuckCellOf, type FoundSwap } from './swaps.ts';
import { scoreTheme } from './theme.ts';
import { playSwap, startVariation, type Plan, type Variation } from './variation.ts';
import type { SoloPosition } from './types.ts';

/** The work that each pass may spend on each count of free letters. */
const EFFORTS = [1000, 4000, 14000];

const SWAPS_PER_STEP = 400;

/** Listing the swaps of an emptier board is cheaper, so more of those boards are kept. */
const widthOf = (effort: number, free: number): number => Math.floor(effort / (free + 10) ** 2) + 1;

function sumOver(word: Candidate, shares: number[]): number {
  let sum = 0;
  for (let index = 0; index < lengthOf(word); index++) {
    sum += shares[firstOf(word) + index * stepOf(word)];
  }
  return sum;
}

/** Keeps a beam sorted, cheapest first. Two variations of equal cost count as the same one. */
function insert(beam: Variation[], width: number, variation: Variation): void {
  let place = beam.length;
  while (place && beam[place - 1].cost > variation.cost) place--;
  if (place && beam[place - 1].cost === variation.cost) return;
  beam.splice(place, 0, variation);
  if (beam.length > width) beam.pop();
}

class BeamSearch {
  /** The variation with the most points so far. */
  best: Variation;
  readonly #root: Variation;
  readonly #lexicon: Lexicon;
  readonly #advice: Advice | undefined;
  readonly #letterCosts: number[];
  /** The variations still to go on from, by their count of free letters. */
  #beams: Variation[][] = [];
  #effort = 0;

  constructor(root: Variation, lexicon: Lexicon, advice?: Advice) {
    this.best = root;
    this.#root = root;
    this.#lexicon = lexicon;
    this.#advice = advice;
    const words = lexicon.only(advice?.words === 'everyday' ? 'everyday' : 'solo');
    this.#letterCosts = letterCosts(root, freeCells(root.marks), words);
  }

  *runPass(pass: number): Search<void> {
    const rootFree = freeCells(this.#root.marks).length;
    this.#effort = EFFORTS[pass];
    this.#beams = [...Array(rootFree + 1)].map(() => []);
    this.#beams[rootFree].push(this.#root);
    for (let free = rootFree; free > 1; free--) {
      // Most boards are solved by the first pass, so each pass stands for half of what is left.
      const progress = 1 - (1 + free / rootFree) / (2 << pass);
      for (const variation of this.#beams[free]) {
        if (variation.points + free <= this.best.points) continue;
        yield progress;
        const swaps = scoringSwaps(variation, this.#lexicon);
        while (swaps.length) {
          yield progress;
          this.#trySwaps(variation, free, swaps.splice(0, SWAPS_PER_STEP));
        }
      }
    }
  }

  /** Plays each promising swap, and puts the result in its beam. */
  #trySwaps(variation: Variation, free: number, swaps: FoundSwap[]): void {
    const shares: number[] = [];
    const total = costOf(variation, this.#letterCosts, shares);
    for (const swap of swaps) {
      const stuck = stuckCellOf(swap);
      const left = free - swap.points - (stuck < 0 ? 0 : 1);
      const points = variation.points + swap.points;
      if (points + left <= this.best.points) continue;

      const beam = this.#beams[left];
      const width = widthOf(this.#effort, left);
      const leads = points > this.best.points;
      if (!leads && beam.length === width) {
        // The cells that stay free can only cost more, so most swaps are dropped unplayed.
        const saved = sumOver(swap.word, shares) + sumOver(swap.other, shares);
        const added = stuck < 0 ? 0 : LOST - shares[stuck];
        if (total - saved + added >= beam[width - 1].cost) continue;
      }
      if (!followsAdvice(variation, swap, this.#lexicon, this.#advice)) continue;
      const next = playSwap(variation, swap);
      // A negative cost keeps the leader in its beam, so that it is always played to the end.
      next.cost = leads ? -points : costOf(next, this.#letterCosts);
      if (beam.length === width && next.cost >= beam[width - 1].cost && !leads) continue;
      if (this.#advice && leavesOffence(variation, swap, this.#lexicon)) continue;
      if (leads) this.best = next;
      insert(beam, width, next);
    }
  }
}

/** Plans the rest of a game: first the theme words, if there are any, and then the most points. */
export function* planGame(
  position: SoloPosition,
  dictionary: Lexicon,
  advice?: Advice,
): Search<Plan> {
  const { theme = [] } = position;
  const lexicon = withWords(dictionary, theme);
  const scored = position.words.map(({ text }) => text);
  const missing = theme.filter((word) => !scored.includes(word));
  const start = startVariation(position, lexicon.letters);
  const { variation } = yield* scoreTheme(start, missing, lexicon, advice);

  const search = new BeamSearch(variation, lexicon, advice);
  for (const pass of EFFORTS.keys()) yield* search.runPass(pass);
  return { points: search.best.points, moves: search.best.moves };
}
