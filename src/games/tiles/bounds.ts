// The most that a rack could score at each place on the board, whatever words it makes there.
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import { highestBit } from '../../lexicon/graph.ts';
import { blankLettersFor, LETTER_KEYS, type AnagramFilter } from './anagrams.ts';
import { ANY_LETTER, FIRST_COLUMN, type Anchor, type LaneSquare } from './lanes.ts';
import { RACK_SIZE } from './layout.ts';
import type { CountedRack } from './rack.ts';
import { FULL_RACK_BONUS } from './squares.ts';

/** The plays that begin on one square, and first meet the board at one anchor. */
export interface Slot {
  anchor: Anchor;
  start: number;
  /** How many new tiles lie before the anchor. */
  lead: number;
  /** No play here scores more. */
  bound: number;
  /** The lengths of the words that could win, as a bit mask. */
  lengths: number;
  /** What a blank may stand for, as a bit mask. */
  blankLetters: number;
}

export class Bounds {
  readonly #squares: LaneSquare[];
  readonly #rack: CountedRack;
  readonly #letters: Letters;
  readonly #anagrams: AnagramFilter;
  /** The values of the rack's tiles, the highest first. */
  readonly #values: number[] = [];
  /** The sum of the first n of those. */
  readonly #sums = [0];
  #rackKey = 0;
  readonly #blankLetters = new Map<number, number>();

  constructor(squares: LaneSquare[], rack: CountedRack, letters: Letters, anagrams: AnagramFilter) {
    this.#squares = squares;
    this.#rack = rack;
    this.#letters = letters;
    this.#anagrams = anagrams;
    rack.counts.forEach((count, letter) => {
      for (let tile = 0; tile < count; tile++) this.#values.push(letters.tileValues[letter]);
      this.#rackKey = (this.#rackKey + count * LETTER_KEYS[letter]) | 0;
    });
    for (let blank = 0; blank < rack.blanks; blank++) this.#values.push(0);
    this.#values.sort((a, b) => b - a);
    this.#values.forEach((value, index) => this.#sums.push(this.#sums[index] + value));
  }

  /** The slot with `lead` tiles before an anchor, if `fewest` to `most` tiles could score `points`.
   * Ask for a full rack apart from fewer tiles, because it narrows what the blanks may be. */
  slotAt(
    anchor: Anchor,
    lead: number,
    fewest: number,
    most: number,
    points: number,
  ): Slot | undefined {
    const squares = this.#squares;
    const start = lead ? anchor.index - lead : anchor.start;
    // A lone tile with a word each way belongs to its row.
    if (anchor.index >= FIRST_COLUMN && squares[anchor.index].crossValue >= 0) {
      fewest = Math.max(fewest, 2);
    }
    let bound = 0;
    let lengths = 0;
    let { blanks } = this.#rack;
    let blankLetters = ANY_LETTER;
    let key = this.#rackKey;
    let tiles = 0;
    let factor = 1;
    let oldValue = 0;
    let oldCrossPoints = 0;
    // The most that letter premiums and cross-words could add to the new tiles' plain values.
    let premiums = 0;
    let newCrossPoints = 0;
    for (let index = start; ; index++) {
      const { open, allowed, letter, value, letterFactor, wordFactor, crossValue } = squares[index];
      if (!open) {
        oldValue += value;
        key = (key + LETTER_KEYS[letter]) | 0;
        continue;
      }
      const length = index - start;
      if (tiles >= fewest && index > anchor.index && length > 1) {
        const fixed =
          oldValue * factor + oldCrossPoints + (tiles === RACK_SIZE ? FULL_RACK_BONUS : 0);
        const ceiling = fixed + (this.#sums[tiles] + premiums) * factor + newCrossPoints;
        if (ceiling >= points && tiles === RACK_SIZE) blankLetters = this.#blankLettersFor(key);
        if (ceiling >= points && blankLetters) {
          bound = ceiling;
          lengths |= 1 << length;
        }
      }
      if (!(allowed & this.#rack.held)) blanks--;
      if (!allowed || blanks < 0 || tiles === most) break;
      const highest = allowed === ANY_LETTER ? this.#values[0] : this.#highestValue(allowed);
      tiles++;
      factor *= wordFactor;
      premiums += (letterFactor - 1) * highest;
      if (crossValue >= 0) {
        oldCrossPoints += crossValue * wordFactor;
        newCrossPoints += highest * letterFactor * wordFactor;
      }
    }
    return lengths ? { anchor, start, lead, bound, lengths, blankLetters } : undefined;
  }

  #blankLettersFor(key: number): number {
    const { blanks } = this.#rack;
    const letterCount = this.#letters.upperCase.length;
    if (!blanks) return blankLettersFor(this.#anagrams, key, 0, letterCount);
    const found =
      this.#blankLetters.get(key) ?? blankLettersFor(this.#anagrams, key, blanks, letterCount);
    this.#blankLetters.set(key, found);
    return found;
  }

  /** The value of the rack's highest tile among some letters. */
  #highestValue(allowed: number): number {
    let highest = 0;
    for (let rest = allowed & this.#rack.held; rest; rest ^= 1 << highestBit(rest)) {
      highest = Math.max(highest, this.#letters.tileValues[highestBit(rest)]);
    }
    return highest;
  }
}
