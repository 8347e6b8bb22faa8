import { toLetters } from '../alphabets/alphabet.ts';
import { ALPHABETS } from '../alphabets/built-in.ts';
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
import { endsWord, follow, type RootedGraph } from './graph.ts';
import { gunzip } from './gunzip.ts';
import type { Lexicon } from './lexicon.ts';

export { LexiconError, type LexiconErrorCode } from './error.ts';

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
    const letters = [...ALPHABETS[alphabet].upperCase];
    const rooted = decodeGraph(file.subarray(bodyAt), header, letters.length);
    return {
      name,
      alphabet,
      letters: ALPHABETS[alphabet],
      edition,
      credit,
      size,
      ...rooted,
      ...lookUps(rooted, letters),
    };
  } catch (error) {
    // A header of the wrong shape fails in many ways, which all mean the same.
    throw error instanceof LexiconError ? error : new LexiconError('damaged');
  }
}

/** Apart from `loadLexicon`, so that these closures don't keep the file's bytes alive. */
function lookUps({ graph, root }: RootedGraph, letters: string[]): Pick<Lexicon, 'has' | 'words'> {
  function* wordsFrom(edge: number, start: string): Iterable<string> {
    if (endsWord(edge)) yield start;
    for (let letter = 0; letter < letters.length; letter++) {
      const next = follow(graph, edge, letter);
      if (next) yield* wordsFrom(next, start + letters[letter]);
    }
  }
  return {
    has(word) {
      let edge = root;
      for (const letter of toLetters(word)) {
        const number = letters.indexOf(letter);
        edge = number < 0 ? 0 : follow(graph, edge, number);
      }
      return endsWord(edge);
    },
    words: () => wordsFrom(root, ''),
  };
}
