import { isPlayable, toLetters, type Alphabet } from '../alphabets/alphabet.ts';
import { english } from '../alphabets/en.ts';
import { icelandic } from '../alphabets/is.ts';
import { decodeGraph } from './decode-graph.ts';
import { LexiconError, refuse } from './error.ts';
import {
  checksum,
  CHECKSUM_AT,
  FORMAT_VERSION,
  HEADER_AT,
  HEADER_LENGTH_AT,
  MAGIC,
  MAX_BYTES,
  MAX_CELLS,
  MAX_HEADER_BYTES,
  MAX_WORD_LENGTH,
  MAX_WORDS,
  VERSION_AT,
  type Header,
} from './format.ts';
import { STREAM_COUNT } from './graph-coding.ts';
import { endsWord, follow, wordsIn, type RootedGraph } from './graph.ts';
import { gunzip } from './gunzip.ts';
import { splitByKind, type GraphsByKind } from './kinds.ts';
import type { Lexicon } from './lexicon.ts';

export { LexiconError, type LexiconErrorCode } from './error.ts';

/** A file of version 1 only names its alphabet. */
const VERSION_1_ALPHABETS: Record<string, Alphabet> = { is: icelandic, en: english };

/** Reads a .lex file, zipped or not. Rejects with a `LexiconError`. */
export async function loadLexicon(bytes: Uint8Array): Promise<Lexicon> {
  // A copy, which also accepts the ArrayBuffer that `fetch` gives.
  let file: Uint8Array = new Uint8Array(bytes);
  if (file[0] === 0x1f && file[1] === 0x8b) file = await gunzip(file);
  const text = (from: number, to: number): string =>
    new TextDecoder().decode(file.subarray(from, to));
  if (text(0, VERSION_AT) !== MAGIC) refuse('not-a-lexicon');
  if (file[VERSION_AT] > FORMAT_VERSION) refuse('too-new');
  if (file.length > MAX_BYTES) refuse('too-large');
  try {
    const view = new DataView(file.buffer);
    if (!file[VERSION_AT] || view.getInt32(CHECKSUM_AT) !== checksum(view)) refuse('damaged');
    const bodyAt = HEADER_AT + view.getUint32(HEADER_LENGTH_AT);
    if (bodyAt > MAX_HEADER_BYTES) refuse('too-large');
    const header = JSON.parse(text(HEADER_AT, bodyAt)) as Header;
    const { name, alphabet, edition, credit, size, cells, longest } = header;
    if (size > MAX_WORDS || cells > MAX_CELLS || longest > MAX_WORD_LENGTH) refuse('too-large');
    if (
      [name, alphabet, edition, credit].some((label) => typeof label !== 'string') ||
      [size, cells, longest].some((count) => count !== count >>> 0)
    ) {
      refuse('damaged');
    }
    const letters = { ...(header.letters ?? VERSION_1_ALPHABETS[alphabet]), name: alphabet };
    if (!isPlayable(letters)) refuse('damaged');
    const body = file.subarray(bodyAt);
    const rooted = decodeGraph(body, header, letters.upperCase.length);
    const kindsAt = header.streams.slice(0, STREAM_COUNT).reduce((sum, length) => sum + length);
    const codedKinds = body.slice(kindsAt, kindsAt + (header.streams[STREAM_COUNT] ?? 0));
    const lookUps = createLookUps(rooted, size, letters, codedKinds);
    return { name, alphabet, letters, edition, credit, size, ...rooted, ...lookUps };
  } catch (error) {
    // A header of the wrong shape fails in many ways, which all mean the same.
    throw error instanceof LexiconError ? error : new LexiconError('damaged');
  }
}

/** Apart from `loadLexicon`, so that these closures don't keep the file's bytes alive. */
function createLookUps(
  all: RootedGraph,
  size: number,
  alphabet: Alphabet,
  codedKinds: Uint8Array,
): Pick<Lexicon, 'has' | 'kind' | 'only' | 'words'> {
  let byKind: GraphsByKind | undefined;

  function only(kind: keyof GraphsByKind): RootedGraph {
    byKind ??= splitByKind(all, size, codedKinds);
    return byKind[kind];
  }

  function holds({ graph, root }: RootedGraph, word: string): boolean {
    let edge = root;
    for (const letter of toLetters(word, alphabet)) {
      const number = alphabet.upperCase.indexOf(letter);
      edge = number < 0 ? 0 : follow(graph, edge, number);
    }
    return endsWord(edge);
  }

  return {
    has: (word) => holds(all, word),
    kind(word) {
      if (!holds(all, word)) return undefined;
      if (holds(only('everyday'), word)) return 'everyday';
      return holds(only('coarse'), word) ? 'coarse' : 'rare';
    },
    only,
    words: () => wordsIn(all, alphabet.upperCase),
  };
}
