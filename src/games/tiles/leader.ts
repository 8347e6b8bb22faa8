import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { CellLetter } from '../move.ts';
import type { Slot } from './bounds.ts';
import type { Play } from './generator.ts';
import type { LaneSquare } from './lanes.ts';
import { AS_BLANK } from './rack.ts';
import { pointsOf } from './squares.ts';

/** Where a play comes in the order of `forEachPlay`, as numbers to compare from the first on. */
function listingOrder({ anchor, lead }: Slot, laid: number[]): number[] {
  const tiles = laid.map((tile) => 2 * (31 - (tile % AS_BLANK)) + (tile < AS_BLANK ? 0 : 1));
  const place = [-1, lead ? -anchor.room : 0, anchor.index];
  return [...tiles.slice(0, lead), ...place, ...tiles.slice(lead)];
}

function isBefore(order: number[], other: number[]): boolean {
  const index = order.findIndex((value, at) => value !== other[at]);
  return index < 0 || (index < other.length && order[index] < other[index]);
}

/** Keeps the best play so far. Of equals, that is the one that `forEachPlay` lists first. */
export class Leader {
  play: Play | undefined;
  points = 0;
  #order: number[] = [];
  readonly #squares: LaneSquare[];
  readonly #letters: Letters;
  readonly #accepts: (placement: CellLetter[]) => boolean;

  constructor(
    squares: LaneSquare[],
    letters: Letters,
    accepts: (placement: CellLetter[]) => boolean,
  ) {
    this.#squares = squares;
    this.#letters = letters;
    this.#accepts = accepts;
  }

  /**
   * Considers a word made with the first `count` tiles of `laid`. The search lays a blank only once
   * a letter's own tiles are gone, so each blank from `from` on is also tried in their places.
   */
  consider(slot: Slot, end: number, laid: number[], count: number, from = 0): void {
    let blank = from;
    while (blank < count && laid[blank] < AS_BLANK) blank++;
    if (blank === count) return this.#score(slot, end, laid, count);
    this.consider(slot, end, laid, count, blank + 1);
    const letter = laid[blank] - AS_BLANK;
    for (let place = 0; place < blank; place++) {
      if (laid[place] !== letter) continue;
      laid[place] += AS_BLANK;
      laid[blank] -= AS_BLANK;
      this.consider(slot, end, laid, count, blank + 1);
      laid[place] -= AS_BLANK;
      laid[blank] += AS_BLANK;
    }
  }

  #score(slot: Slot, end: number, laid: number[], count: number): void {
    const squares = this.#squares;
    const { upperCase, lowerCase, tileValues } = this.#letters;
    for (let index = slot.start, next = 0; index < end; index++) {
      if (!squares[index].open) continue;
      const tile = laid[next++];
      squares[index].value = tile < AS_BLANK ? tileValues[tile] : 0;
    }
    const points = pointsOf(squares, slot.start, end);
    if (points < this.points) return;
    const order = listingOrder(slot, laid.slice(0, count));
    if (this.play && points === this.points && !isBefore(order, this.#order)) return;

    const placement = squares
      .slice(slot.start, end)
      .filter(({ open }) => open)
      .map(({ cell }, next) => {
        const tile = laid[next];
        return { cell, letter: tile < AS_BLANK ? upperCase[tile] : lowerCase[tile - AS_BLANK] };
      });
    if (!this.#accepts(placement)) return;
    this.play = { placement, points };
    this.points = points;
    this.#order = order;
  }
}
