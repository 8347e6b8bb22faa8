// The words' marks are stored apart from the graph, because marks on its edges would stop words
// from sharing their endings. They are arithmetic-coded, in the order of the alphabet.
import { endsWord, lettersAfter, type RootedGraph } from './graph.ts';
import type { Uncounted } from './lexicon.ts';

// A word's mark is its kind's place here, plus UNCOUNTED if Sóló leaves it out.
export const KINDS = ['everyday', 'rare', 'coarse'] as const;
export const EVERYDAY = 0;
export const RARE = 1;
export const COARSE = 2;
export const UNCOUNTED = 4;
const NO_WORD = 3;

export const kindIn = (mark: number): number => mark & ~UNCOUNTED;

// Where the contexts of each question begin, after those of "is it everyday?".
const IS_COARSE = 4 * 8 * 4 * 2 * 32;
const IS_UNCOUNTED = IS_COARSE + 4;
const CONTEXTS = IS_UNCOUNTED + 2 * 8 * 8 * 2;

/** Writes the bit, or ignores it and reads one. `chance` is that of a 1. */
export type BitCoder = (bit: boolean, chance: number) => boolean;

/** Where the range of an arithmetic coder divides: a 1 takes the part up to and with this. */
export const splitRange = (low: number, high: number, chance: number): number =>
  low + Math.floor((high - low) * chance);

/** Passes each word's mark through the coder, with a chance learnt from the words before it. */
export function codeMarks(
  { graph, root }: RootedGraph,
  uncounted: Uncounted,
  marks: Uint8Array,
  coder: BitCoder,
): void {
  // For each context, the zeros and the ones so far.
  const counts = new Int32Array(CONTEXTS * 2);
  let rank = 0;
  // How many of the latest words were everyday, from 0 to 255.
  let density = 0;

  function codeBit(bit: boolean, context: number): boolean {
    const zeros = counts[context * 2];
    const ones = counts[context * 2 + 1];
    const coded = coder(bit, (ones + 0.5) / (zeros + ones + 1));
    counts[context * 2 + Number(coded)]++;
    return coded;
  }

  function codeRareOrCoarse(stem: number, length: number, goesOn: number): number {
    const near = (kindIn(stem) === COARSE ? 2 : 0) + (kindIn(marks[rank - 1]) === COARSE ? 1 : 0);
    const kind = codeBit(kindIn(marks[rank]) === COARSE, IS_COARSE + near) ? COARSE : RARE;
    if (!(kind === RARE ? uncounted.rare : uncounted.coarse)) return kind;
    const context = (((kind - RARE) * 8 + Math.min(length, 7)) * 8 + stem) * 2 + goesOn;
    return codeBit(marks[rank] >= UNCOUNTED, IS_UNCOUNTED + context) ? kind + UNCOUNTED : kind;
  }

  /** `stem` is the mark of the longest word so far on this path, `distance` letters back. */
  function visit(from: number, length: number, stem: number, distance: number): void {
    let cell = from >> 1;
    for (let letters = graph[cell]; letters; letters &= letters - 1) {
      const edge = graph[++cell];
      if (!endsWord(edge)) {
        visit(edge, length + 1, stem, Math.min(distance + 1, 3));
        continue;
      }
      const letter = 31 - Math.clz32(letters & -letters);
      const goesOn = lettersAfter(graph, edge) ? 1 : 0;
      const surroundings = (kindIn(stem) * 8 + (density >> 5)) * 4 + distance;
      const mark = codeBit(marks[rank] === EVERYDAY, (surroundings * 2 + goesOn) * 32 + letter)
        ? EVERYDAY
        : codeRareOrCoarse(stem, length, goesOn);
      marks[rank++] = mark;
      density += ((mark === EVERYDAY ? 255 : 0) - density) >> 2;
      visit(edge, length + 1, mark, 0);
    }
  }

  visit(root, 1, NO_WORD, 0);
}

/** Each word's mark. Any bytes give some marks: only the checksum guards them. */
export function decodeMarks(
  words: RootedGraph,
  { size, uncounted }: { size: number; uncounted: Uncounted },
  bytes: Uint8Array,
): Uint8Array {
  const marks = new Uint8Array(size);
  let low = 0;
  let high = 0;
  let code = 0;
  let at = 0;
  codeMarks(words, uncounted, marks, (_, chance) => {
    while ((low ^ high) >>> 24 === 0) {
      low = (low << 8) >>> 0;
      high = ((high << 8) | 255) >>> 0;
      code = ((code << 8) | bytes[at++]) >>> 0;
    }
    const split = splitRange(low, high, chance);
    if (code <= split) high = split;
    else low = split + 1;
    return code <= split;
  });
  return marks;
}
