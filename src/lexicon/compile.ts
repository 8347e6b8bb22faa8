import { isPlayable, toLetters, type Alphabet, type AlphabetName } from './alphabets/alphabet.ts';
import { deriveSets } from './alphabets/derive-sets.ts';
import { digest } from '../common/digest.ts';
import { addFolds, chooseSpelling, withoutAccents, type Spelling } from './alphabets/spelling.ts';
import { buildGraph } from './build-graph.ts';
import { joinBytes } from './bytes.ts';
import { encodeGraph } from './encode-graph.ts';
import { encodeMarks } from './encode-marks.ts';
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
import { gzipInBlocks } from './gzip.ts';
import type { Amendments } from './lexicon.ts';
import { COARSE, RARE, UNCOUNTED } from './mark-coding.ts';
import { MARK_NAMES, Marks } from './marks.ts';
import { WordSet } from './word-set.ts';
import { wordsIn } from './words-in.ts';

export const MAX_NAME_LENGTH = 64;
export const MAX_CREDIT_LENGTH = 2000;

/** A guess, for capitals without accents. A wrong one only makes a file a little larger. */
export const VOWELS = /[AEIOUYÆØΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ]/;

export interface LexiconLabels {
  /** Ratings and records are kept by this name. The default is `custom`. */
  name?: string;
  /** Whom the words come from, as plain text for the instructions. */
  credit?: string;
}

export interface CompileOptions extends LexiconLabels {
  alphabet: AlphabetName;
  /**
   * For an alphabet that isn't built in: its letters in order, and the games' sets are derived
   * from the words. Or another dictionary's `letters`, to keep its sets and so its deals.
   */
  letters?: string | Alphabet;
  /** Characters to read as letters of the alphabet, such as `{ É: 'E' }`. */
  folds?: Record<string, string>;
  /** The words that an ordinary adult knows; the others are rare. The default is all. */
  everyday?: Iterable<string>;
  /** Words that score but are never suggested, even if `everyday` has them. */
  coarse?: Iterable<string>;
  /** Coarse words that Sóló doesn't count. */
  obscene?: Iterable<string>;
  /** If given, Sóló counts a word of up to five letters only if it is everyday or among these. */
  familiar?: Iterable<string>;
}

const isAlphabet = (letters?: string | Alphabet): letters is Alphabet =>
  typeof (letters as Partial<Alphabet> | undefined)?.upperCase === 'string';

/** Makes the bytes of a .lex file. Words may come in any order and case, and more than once. */
export async function compileLexicon(
  words: Iterable<string>,
  options: CompileOptions,
): Promise<Uint8Array> {
  const { alphabet: name = '', letters, folds = {} } = options ?? {};
  const chosen = isAlphabet(letters) ? { ...letters, name } : chooseSpelling(name, letters);
  const alphabet = addFolds(chosen, folds);
  const marks = new Marks();
  for (const list of MARK_NAMES) {
    if (options[list]) marks[list].push(collectWords(options[list], alphabet));
  }
  const set = collectWords(words, alphabet);
  return compileWordSet(set, withSets(alphabet, set), options, marks);
}

/** Throws a RangeError that names any word that the alphabet cannot spell. */
export function collectWords(words: Iterable<string>, alphabet: Spelling): WordSet {
  if (typeof words === 'string') throw new TypeError('Give a list of words, not one string.');
  const set = new WordSet(alphabet);
  for (const word of words) {
    if (!set.add(toLetters(word, alphabet))) throw new RangeError(whyNotAWord(word, alphabet));
  }
  return set;
}

/** An alphabet keeps the sets that it has, and gets the others from the words. */
export function withSets(alphabet: Spelling & Partial<Alphabet>, words: WordSet): Alphabet {
  if (alphabet.soloCounts) return alphabet as Alphabet;
  return { ...deriveSets(words, alphabet.upperCase), ...alphabet };
}

export function compileWordSet(
  words: WordSet,
  alphabet: Alphabet,
  { name = 'custom', credit = '', amendments }: LexiconLabels & { amendments?: Amendments },
  marks: Marks,
): Uint8Array {
  checkLabel('name', name, 1, MAX_NAME_LENGTH);
  checkLabel('credit', credit, 0, MAX_CREDIT_LENGTH);
  if (!isPlayable(alphabet)) throw new RangeError("The alphabet's letters and sets don't agree.");
  const { upperCase, lowerCase, folds, soloCounts, tileCounts, tileValues } = alphabet;
  const { size, longest } = words;
  const vowels = [...upperCase].reduce(
    (bits, letter, number) => (VOWELS.test(withoutAccents(letter)) ? bits | (1 << number) : bits),
    0,
  );
  const rooted = buildGraph(words);
  const markList = new Uint8Array(size);
  let rank = 0;
  for (const word of wordsIn(rooted, upperCase)) markList[rank++] = marks.markOf(word);
  const countUncounted = (kind: number): number =>
    markList.filter((mark) => mark === kind + UNCOUNTED).length;
  const uncounted = { rare: countUncounted(RARE), coarse: countUncounted(COARSE) };
  const codedMarks = encodeMarks(rooted, uncounted, markList);
  const header = {
    name,
    alphabet: alphabet.name,
    letters: { upperCase, lowerCase, folds, soloCounts, tileCounts, tileValues },
    edition: editionOf(rooted.graph, codedMarks),
    credit,
    size,
    uncounted,
    cells: rooted.graph.length,
    longest,
    vowels,
  };
  const codedAmendments = new TextEncoder().encode(amendments && JSON.stringify(amendments));
  return packFile(header, [...encodeGraph(rooted, header), codedMarks, codedAmendments]);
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
  file.set(joinBytes(streams), bodyAt);
  view.setInt32(CHECKSUM_AT, checksum(view));
  return gzipInBlocks(file, [bodyAt, ...lengths]);
}

/** The same words and marks always give the same graph and stream, so a digest stands for them. */
function editionOf(...parts: (Int32Array | Uint8Array)[]): string {
  const step = 4096;
  let edition = '';
  for (const part of parts) {
    for (let at = 0; at < part.length; at += step) {
      edition = digest(edition + part.subarray(at, at + step).join());
    }
  }
  return edition.slice(0, 16);
}

function checkLabel(what: string, label: unknown, shortest: number, longest: number): void {
  if (typeof label !== 'string' || label.length < shortest || label.length > longest) {
    throw new RangeError(`The ${what} must be text of ${shortest} to ${longest} characters.`);
  }
}

function whyNotAWord(word: string, alphabet: Spelling): string {
  const quoted = JSON.stringify(word.slice(0, MAX_WORD_LENGTH));
  const stranger = [...toLetters(word, alphabet)].find(
    (letter) => !alphabet.upperCase.includes(letter),
  );
  return stranger
    ? `The word ${quoted} holds ${JSON.stringify(stranger)}, which is not in the alphabet "${alphabet.name}".`
    : `The word ${quoted} is not 1 to ${MAX_WORD_LENGTH} letters long.`;
}
