import { toLetters, type AlphabetName } from '../alphabets/alphabet.ts';
import { ALPHABETS } from '../alphabets/built-in.ts';
import { digest } from '../games/random.ts';
import { buildGraph } from './build-graph.ts';
import { encodeGraph } from './encode-graph.ts';
import { LexiconError } from './error.ts';
import {
  checksum,
  CHECKSUM_AT,
  FORMAT_VERSION,
  HEADER_AT,
  HEADER_LENGTH_AT,
  MAGIC,
  MAX_BYTES,
  MAX_WORD_LENGTH,
  VERSION_AT,
  type Header,
} from './format.ts';
import type { WordGraph } from './graph.ts';
import { gzipInBlocks } from './gzip.ts';
import { WordSet } from './word-set.ts';

export const MAX_NAME_LENGTH = 64;
export const MAX_CREDIT_LENGTH = 2000;

const VOWELS = 'AÁEÉIÍOÓUÚYÝÆÖ';

export interface LexiconLabels {
  /** Ratings and records are kept by this name. The default is `custom`. */
  name?: string;
  /** Whom the words come from, as plain text for the instructions. */
  credit?: string;
}

export interface CompileOptions extends LexiconLabels {
  alphabet: AlphabetName;
}

/** Makes the bytes of a .lex file. Words may come in any order and case, and more than once. */
export async function compileLexicon(
  words: Iterable<string>,
  options: CompileOptions,
): Promise<Uint8Array> {
  const alphabet = options?.alphabet;
  if (!Object.hasOwn(ALPHABETS, alphabet)) {
    throw new TypeError(`The alphabet must be ${Object.keys(ALPHABETS).join(' or ')}.`);
  }
  if (typeof words === 'string') throw new TypeError('Give a list of words, not one string.');
  const set = new WordSet(alphabet);
  for (const word of words) {
    if (!set.add(toLetters(word))) throw new RangeError(whyNotAWord(word, alphabet));
  }
  return compileWordSet(set, options);
}

export function compileWordSet(
  words: WordSet,
  { name = 'custom', credit = '' }: LexiconLabels,
): Uint8Array {
  checkLabel('name', name, 1, MAX_NAME_LENGTH);
  checkLabel('credit', credit, 0, MAX_CREDIT_LENGTH);
  const { alphabet, size, longest } = words;
  const vowels = [...ALPHABETS[alphabet].upperCase].reduce(
    (bits, letter, number) => (VOWELS.includes(letter) ? bits | (1 << number) : bits),
    0,
  );
  const { graph, root } = buildGraph(words);
  const streams = encodeGraph({ graph, root }, { longest, vowels });
  const edition = editionOf(graph);
  const counts = { size, cells: graph.length, longest, vowels };
  return packFile({ name, alphabet, edition, credit, ...counts }, streams);
}

/** Puts a header and streams in the file's envelope. */
export function packFile(fields: Omit<Header, 'streams'>, streams: Uint8Array[]): Uint8Array {
  const lengths = streams.map(({ length }) => length);
  const header = new TextEncoder().encode(JSON.stringify({ ...fields, streams: lengths }));
  const bodyLength = lengths.reduce((sum, length) => sum + length, 0);
  // Spaces after the header make the whole a multiple of four bytes, for the checksum.
  const bodyAt = HEADER_AT + header.length + (-(header.length + bodyLength) & 3);
  if (bodyAt + bodyLength > MAX_BYTES) {
    throw new LexiconError(
      'too-large',
      `The dictionary would unzip to over ${MAX_BYTES / 1e6} MB.`,
    );
  }

  const file = new Uint8Array(bodyAt + bodyLength).fill(32, HEADER_AT, bodyAt);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode(MAGIC));
  file[VERSION_AT] = FORMAT_VERSION;
  view.setUint32(HEADER_LENGTH_AT, bodyAt - HEADER_AT);
  file.set(header, HEADER_AT);
  streams.reduce((at, stream) => (file.set(stream, at), at + stream.length), bodyAt);
  view.setInt32(CHECKSUM_AT, checksum(view));
  return gzipInBlocks(file, [bodyAt, ...lengths]);
}

/** The same words always give the same graph, so its digest stands for them. */
function editionOf(graph: WordGraph): string {
  const step = 4096;
  let edition = '';
  for (let at = 0; at < graph.length; at += step) {
    edition = digest(edition + graph.subarray(at, at + step).join());
  }
  return edition.slice(0, 16);
}

function checkLabel(what: string, label: unknown, shortest: number, longest: number): void {
  if (typeof label !== 'string' || label.length < shortest || label.length > longest) {
    throw new RangeError(`The ${what} must be text of ${shortest} to ${longest} characters.`);
  }
}

function whyNotAWord(word: string, alphabet: AlphabetName): string {
  const quoted = JSON.stringify(word.slice(0, MAX_WORD_LENGTH));
  const stranger = [...toLetters(word)].find(
    (letter) => !ALPHABETS[alphabet].upperCase.includes(letter),
  );
  return stranger
    ? `The word ${quoted} holds ${JSON.stringify(stranger)}, which is not in the alphabet "${alphabet}".`
    : `The word ${quoted} is not 1 to ${MAX_WORD_LENGTH} letters long.`;
}
