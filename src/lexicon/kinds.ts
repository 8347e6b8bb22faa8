// The words' kinds are stored apart from the graph, because marks on its edges would stop words
// from sharing their endings. They are arithmetic-coded, in the order of the alphabet.
import { countBits, endsWord, lettersAfter, type RootedGraph } from './graph.ts';

/** A kind's number is its place here. */
export const KINDS = ['everyday', 'rare', 'coarse'] as const;
const EVERYDAY = 0;
const RARE = 1;
const COARSE = 2;
const NO_WORD = 3;

const CONTEXTS = 4 * 8 * 4 * 2 * 32;

/** Writes the bit, or ignores it and reads one. `chance` is that of a 1. */
export type BitCoder = (bit: boolean, chance: number) => boolean;

/** Where the range of an arithmetic coder divides: a 1 takes the part up to and with this. */
export const splitRange = (low: number, high: number, chance: number): number =>
  low + Math.floor((high - low) * chance);

/** Passes each word's kind through the coder, with a chance learnt from the words before it. */
export function codeKinds({ graph, root }: RootedGraph, kinds: Uint8Array, coder: BitCoder): void {
  // For each context, the zeros and the ones so far. The last four are for telling coarse from rare.
  const counts = new Int32Array((CONTEXTS + 4) * 2);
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

  /** `stemKind` is that of the longest word so far on this path, which is `distance` letters back. */
  function visit(from: number, stemKind: number, distance: number): void {
    let cell = from >> 1;
    for (let letters = graph[cell]; letters; letters &= letters - 1) {
      const edge = graph[++cell];
      if (!endsWord(edge)) {
        visit(edge, stemKind, Math.min(distance + 1, 3));
        continue;
      }
      const letter = 31 - Math.clz32(letters & -letters);
      const goesOn = lettersAfter(graph, edge) ? 1 : 0;
      const context = (((stemKind * 8 + (density >> 5)) * 4 + distance) * 2 + goesOn) * 32 + letter;
      let kind = EVERYDAY;
      if (!codeBit(kinds[rank] === EVERYDAY, context)) {
        const near = (stemKind === COARSE ? 2 : 0) + (kinds[rank - 1] === COARSE ? 1 : 0);
        kind = codeBit(kinds[rank] === COARSE, CONTEXTS + near) ? COARSE : RARE;
      }
      kinds[rank++] = kind;
      density += ((kind === EVERYDAY ? 255 : 0) - density) >> 2;
      visit(edge, kind, 0);
    }
  }

  visit(root, NO_WORD, 0);
}

/** The number of each word's kind. Any bytes give some kinds: only the checksum guards them. */
function decodeKinds(words: RootedGraph, size: number, bytes: Uint8Array): Uint8Array {
  const kinds = new Uint8Array(size);
  let low = 0;
  let high = 0;
  let code = 0;
  let at = 0;
  codeKinds(words, kinds, (_, chance) => {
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
  return kinds;
}

export type GraphsByKind = Record<'everyday' | 'coarse', RootedGraph>;

/** The graphs of the everyday and of the coarse words. With no bytes, every word is everyday. */
export function splitByKind(words: RootedGraph, size: number, bytes: Uint8Array): GraphsByKind {
  if (!bytes.length) return { everyday: words, coarse: { graph: words.graph, root: 0 } };
  const kinds = decodeKinds(words, size, bytes);
  const whole = words.graph;
  // New nodes follow the whole graph's, so that a branch that loses no word needs no copy.
  const added: number[] = [];
  const openEdges: number[] = [];

  function select(kind: number): number {
    let rank = 0;
    function selectFrom(edge: number): number {
      const ends = endsWord(edge) && kinds[rank++] === kind ? 1 : 0;
      const node = edge >> 1;
      let kept = 0;
      let isWhole = true;
      for (let letters = whole[node], cell = node + 1; letters; letters &= letters - 1, cell++) {
        const next = selectFrom(whole[cell]);
        isWhole &&= next === whole[cell];
        if (!next) continue;
        kept |= letters & -letters;
        openEdges.push(next);
      }
      const start = whole.length + added.length;
      const edges = kept ? openEdges.splice(-countBits(kept)) : undefined;
      if (!edges) return ends;
      if (isWhole) return node * 2 + ends;
      added.push(kept, ...edges);
      return start * 2 + ends;
    }
    return selectFrom(words.root);
  }

  const everyday = select(EVERYDAY);
  const coarse = select(COARSE);
  const graph = new Int32Array(whole.length + added.length);
  graph.set(whole);
  graph.set(added, whole.length);
  return { everyday: { graph, root: everyday }, coarse: { graph, root: coarse } };
}
