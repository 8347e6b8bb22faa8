// Tells quickly that some letters make no word in any order, which rules out most full-rack plays.
import { scramble } from '../../common/digest.ts';
import {
  endsWord,
  highestBit,
  lettersAfter,
  type RootedGraph,
  type WordGraph,
} from '../../lexicon/graph.ts';
import { ANY_LETTER } from './lanes.ts';
import { RACK_SIZE, SIDE } from './layout.ts';

/** A word's key is the sum of its letters' keys, so anagrams share it. */
export const LETTER_KEYS = Int32Array.from({ length: 32 }, (_, letter) => scramble(letter + 1));

/**
 * A Bloom filter of 2²³ bits, for words of a full rack's length or more.
 * Each key sets two: one by its high bits, and one by its low bits.
 */
export type AnagramFilter = Int32Array;
const KEY_BITS = 23;
const BIT_COUNT = 1 << KEY_BITS;

const highPlace = (key: number): number => key >>> (32 - KEY_BITS);
const lowPlace = (key: number): number => key & (BIT_COUNT - 1);

const isSet = (filter: AnagramFilter, place: number): boolean =>
  (filter[place >> 5] & (1 << place)) !== 0;

const filters = new WeakMap<WordGraph, AnagramFilter>();

function buildFilter({ graph, root }: RootedGraph): AnagramFilter {
  const filter = new Int32Array(BIT_COUNT / 32);
  function visit(edge: number, length: number, key: number): void {
    if (length >= RACK_SIZE && endsWord(edge)) {
      filter[highPlace(key) >> 5] |= 1 << highPlace(key);
      filter[lowPlace(key) >> 5] |= 1 << lowPlace(key);
    }
    if (length === SIDE) return;
    // A node's edges follow its mask, lowest letter first.
    for (let rest = lettersAfter(graph, edge), at = (edge >> 1) + 1; rest; rest &= rest - 1, at++) {
      visit(graph[at], length + 1, (key + LETTER_KEYS[highestBit(rest & -rest)]) | 0);
    }
  }
  visit(root, 0, 0);
  return filter;
}

/** Made at the first call for a graph, and then kept as long as the graph is. */
export function anagramFilterOf(words: RootedGraph): AnagramFilter {
  const filter = filters.get(words.graph) ?? buildFilter(words);
  filters.set(words.graph, filter);
  return filter;
}

/**
 * The letters that blanks may stand for, to make a word with the letters of `key`, as a bit mask.
 * It is 0 only if there is no such word.
 */
export function blankLettersFor(
  filter: AnagramFilter,
  key: number,
  blanks: number,
  letterCount: number,
): number {
  if (!blanks)
    return isSet(filter, highPlace(key)) && isSet(filter, lowPlace(key)) ? ANY_LETTER : 0;
  // No set has more than two, and trying every three letters would cost more than it saves.
  if (blanks > 2) return ANY_LETTER;
  let found = 0;
  for (let letter = 0; letter < letterCount; letter++) {
    const others = blankLettersFor(filter, (key + LETTER_KEYS[letter]) | 0, blanks - 1, letter + 1);
    if (others) found |= (1 << letter) | (blanks > 1 ? others : 0);
  }
  return found;
}
