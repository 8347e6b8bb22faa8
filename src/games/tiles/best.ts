// Finds the best play without listing the others. It walks the words as the generator does, but
// only in the slots whose bounds say that they could still win.
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import {
  endsWord,
  follow,
  highestBit,
  lettersAfter,
  type RootedGraph,
  type WordGraph,
} from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { isAdvisable, type Advice } from '../advice.ts';
import type { CellLetter } from '../move.ts';
import { anagramFilterOf } from './anagrams.ts';
import { Bounds, type Slot } from './bounds.ts';
import type { Play } from './generator.ts';
import { judgePlacement } from './judge.ts';
import { lanesOf, type Lanes } from './lanes.ts';
import { RACK_SIZE } from './layout.ts';
import { Leader } from './leader.ts';
import { AS_BLANK, countRack, type CountedRack } from './rack.ts';

class BestSearch {
  readonly #graph: WordGraph;
  readonly #root: number;
  readonly #lanes: Lanes;
  readonly #rack: CountedRack;
  readonly #leader: Leader;
  /** The tiles that have left the rack, in the order of the word. */
  readonly #laid = Array<number>(RACK_SIZE).fill(0);
  #count = 0;
  /** The slots with tiles before their anchors, by the number of those. */
  #slots: Slot[][] = [];
  /** What a blank may stand for in any slot of each such number, or of a greater one. */
  readonly #blankLetters = Array<number>(RACK_SIZE + 2).fill(0);
  /** The leader's points when the slots were last filtered. */
  #scoreToBeat = 0;

  constructor({ graph, root }: RootedGraph, lanes: Lanes, rack: CountedRack, leader: Leader) {
    this.#graph = graph;
    this.#root = root;
    this.#lanes = lanes;
    this.#rack = rack;
    this.#leader = leader;
  }

  /** Searches the plays of `fewest` to `most` tiles. */
  run(bounds: Bounds, fewest: number, most: number): void {
    const { anchors } = this.#lanes;
    // Plays that begin at an anchor are quick to search, and give the others a score to beat.
    for (const anchor of anchors) {
      const slot = anchor.open && bounds.slotAt(anchor, 0, fewest, most, this.#leader.points);
      if (slot) this.#extend(slot, this.#root, slot.start);
    }
    this.#slots = Array.from({ length: RACK_SIZE + 1 }, () => []);
    for (const anchor of anchors) {
      for (let lead = Math.min(anchor.room, most); lead > 0; lead--) {
        const slot = bounds.slotAt(anchor, lead, fewest, most, this.#leader.points);
        if (slot) this.#slots[lead].push(slot);
      }
    }
    this.#dropLosingSlots();
    this.#tryBeginning(this.#root);
  }

  #dropLosingSlots(): void {
    this.#scoreToBeat = this.#leader.points;
    for (let lead = RACK_SIZE; lead > 0; lead--) {
      this.#slots[lead] = this.#slots[lead].filter(({ bound }) => bound >= this.#scoreToBeat);
      this.#blankLetters[lead] = this.#slots[lead].reduce(
        (mask, slot) => mask | slot.blankLetters,
        this.#blankLetters[lead + 1],
      );
    }
  }

  /** Lays a letter's own tile if there is one, and otherwise a blank. */
  #lay(letter: number): void {
    const rack = this.#rack;
    if (rack.counts[letter]) {
      rack.counts[letter]--;
      if (!rack.counts[letter]) rack.held ^= 1 << letter;
      this.#laid[this.#count++] = letter;
    } else {
      rack.blanks--;
      this.#laid[this.#count++] = letter + AS_BLANK;
    }
  }

  #takeBack(): void {
    const rack = this.#rack;
    const tile = this.#laid[--this.#count];
    if (tile >= AS_BLANK) rack.blanks++;
    else {
      rack.counts[tile]++;
      rack.held |= 1 << tile;
    }
  }

  /** Tries the tiles laid so far before each anchor, and then each way to lay one more. */
  #tryBeginning(edge: number): void {
    if (this.#scoreToBeat !== this.#leader.points) this.#dropLosingSlots();
    const lead = this.#count;
    const { held, blanks } = this.#rack;
    const onward = lettersAfter(this.#graph, edge);
    for (const slot of this.#slots[lead]) {
      const { index, open, allowed } = slot.anchor;
      const playable = open ? held | (blanks ? slot.blankLetters : 0) : allowed;
      if (onward & allowed & playable) this.#extend(slot, edge, index);
    }
    // The mask is 0 only if no slot has room for another tile.
    const blankLetters = this.#blankLetters[lead + 1];
    if (!blankLetters) return;
    for (let rest = onward & (held | (blanks ? blankLetters : 0)); rest;) {
      const letter = highestBit(rest);
      rest ^= 1 << letter;
      const next = follow(this.#graph, edge, letter);
      if (!lettersAfter(this.#graph, next)) continue;
      this.#lay(letter);
      this.#tryBeginning(next);
      this.#takeBack();
    }
  }

  /** Goes on with a word from the square `index`. */
  #extend(slot: Slot, edge: number, index: number): void {
    const graph = this.#graph;
    const { squares } = this.#lanes;
    for (; !squares[index].open; index++) {
      edge = follow(graph, edge, squares[index].letter);
      if (!edge) return;
    }
    // Bit n is set if the word could win by ending n squares from here.
    const ends = slot.lengths >> (index - slot.start);
    if (endsWord(edge) && ends & 1) this.#leader.consider(slot, index, this.#laid, this.#count);
    if (ends < 2) return;

    const playable = this.#rack.held | (this.#rack.blanks ? slot.blankLetters : 0);
    const after = squares[index + 1];
    const wanted = after.open ? after.allowed & playable : after.allowed;
    for (let rest = lettersAfter(graph, edge) & playable & squares[index].allowed; rest;) {
      const letter = highestBit(rest);
      rest ^= 1 << letter;
      const next = follow(graph, edge, letter);
      // Most letters lead nowhere, and looking a square ahead is cheaper than laying them.
      if (!(endsWord(next) && ends & 2) && !(lettersAfter(graph, next) & wanted)) continue;
      this.#lay(letter);
      this.#extend(slot, next, index + 1);
      this.#takeBack();
    }
  }
}

function searchBest(
  board: string,
  rack: string,
  words: RootedGraph,
  letters: Letters,
  isAllowed: (placement: CellLetter[]) => boolean,
): Play | undefined {
  const counted = countRack(rack, letters);
  const lanes = lanesOf(board, counted, words, letters);
  const bounds = new Bounds(lanes.squares, counted, letters, anagramFilterOf(words));
  const leader = new Leader(lanes.squares, letters, isAllowed);
  const search = new BestSearch(words, lanes, counted, leader);
  // Few plays use a full rack, and one that does leaves hardly any other worth a look.
  if (rack.length === RACK_SIZE) search.run(bounds, RACK_SIZE, RACK_SIZE);
  search.run(bounds, 1, Math.min(rack.length, RACK_SIZE - 1));
  return leader.play;
}

/** The play that scores most, of those whose words the advice allows. */
export function bestPlay(
  board: string,
  rack: string,
  lexicon: Lexicon,
  advice?: Advice,
): Play | undefined {
  function followsAdvice(placement: CellLetter[]): boolean {
    if (!advice) return true;
    const judgement = judgePlacement(board, placement, lexicon);
    return (
      'words' in judgement &&
      judgement.words.every(({ text }) => isAdvisable(text, lexicon, advice))
    );
  }

  const words = advice?.words === 'everyday' ? lexicon.only('everyday') : lexicon;
  return searchBest(board, rack, words, lexicon.letters, followsAdvice);
}

export const hasPlay = (board: string, rack: string, lexicon: Lexicon): boolean =>
  searchBest(board, rack, lexicon, lexicon.letters, () => true) !== undefined;
