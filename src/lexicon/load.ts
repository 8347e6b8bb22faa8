import { isPlayable, type Alphabet } from './alphabets/alphabet.ts';
import { english } from './alphabets/en.ts';
import { icelandic } from './alphabets/is.ts';
import { createLexicon } from './create.ts';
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
import { splitIntoGroups, type Groups } from './groups.ts';
import { gunzip } from './gunzip.ts';
import type { Amendments, Lexicon } from './lexicon.ts';

export { LexiconError, type LexiconErrorCode } from './error.ts';

const VERSION_1_ALPHABETS: Record<string, Alphabet> = { is: icelandic, en: english };

const decodeText = (bytes: Uint8Array, from: number, to: number): string =>
  new TextDecoder().decode(bytes.subarray(from, to));

function parseAmendments(json: string): Amendments {
  const { add = [], block = [] } = JSON.parse(json || '{}') as Partial<Amendments>;
  return { add: add.map(String), block: block.map(String) };
}

function parseFile(file: Uint8Array): Lexicon {
  const view = new DataView(file.buffer);
  if (!file[VERSION_AT] || view.getInt32(CHECKSUM_AT) !== checksum(view)) refuse('damaged');
  const bodyAt = HEADER_AT + view.getUint32(HEADER_LENGTH_AT);
  if (bodyAt > MAX_HEADER_BYTES) refuse('too-large');
  const header = JSON.parse(decodeText(file, HEADER_AT, bodyAt)) as Header;
  const { name, alphabet, edition, credit, size, cells, longest, streams } = header;
  const { rare, coarse } = header.uncounted ?? { rare: 0, coarse: 0 };
  if (size > MAX_WORDS || cells > MAX_CELLS || longest > MAX_WORD_LENGTH) refuse('too-large');
  const letters = { ...(header.letters ?? VERSION_1_ALPHABETS[alphabet]), name: alphabet };
  if (
    [name, alphabet, edition, credit].some((label) => typeof label !== 'string') ||
    [size, cells, longest, rare, coarse].some((count) => count !== count >>> 0) ||
    !isPlayable(letters)
  ) {
    refuse('damaged');
  }
  const rooted = decodeGraph(file.subarray(bodyAt), header, letters.upperCase.length);
  const [marksLength = 0, amendmentsLength = 0] = streams.slice(STREAM_COUNT);
  const amendmentsAt = file.length - amendmentsLength;
  const codedMarks = file.slice(amendmentsAt - marksLength, amendmentsAt);
  const amendments = parseAmendments(decodeText(file, amendmentsAt, file.length));
  const facts = { name, alphabet, letters, edition, credit, size, uncounted: { rare, coarse } };
  let groups: Groups | undefined;
  return createLexicon(
    { ...facts, ...rooted, amendments },
    (group) => (groups ??= splitIntoGroups(rooted, facts, codedMarks))[group],
  );
}

/** Reads a .lex file, zipped or not. Rejects with a `LexiconError`. */
export async function loadLexicon(bytes: Uint8Array): Promise<Lexicon> {
  // A copy, which also accepts the ArrayBuffer that `fetch` gives.
  let file: Uint8Array = new Uint8Array(bytes);
  if (file[0] === 0x1f && file[1] === 0x8b) file = await gunzip(file);
  if (decodeText(file, 0, VERSION_AT) !== MAGIC) refuse('not-a-lexicon');
  if (file[VERSION_AT] > FORMAT_VERSION) refuse('too-new');
  if (file.length > MAX_BYTES) refuse('too-large');
  try {
    return parseFile(file);
  } catch (error) {
    // A header of the wrong shape fails in many ways, which all mean the same.
    throw error instanceof LexiconError ? error : new LexiconError('damaged');
  }
}
