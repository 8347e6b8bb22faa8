// What the compiler and the loader agree on. docs/file-formats.md describes the whole file.
import type { Alphabet, LexiconIdentity } from './alphabets/alphabet.ts';
import type { Uncounted } from './lexicon.ts';

export const MAGIC = 'SOLOLEX';
export const FORMAT_VERSION = 3;

// Byte offsets in the unzipped file.
export const VERSION_AT = 7;
export const CHECKSUM_AT = 8;
export const HEADER_LENGTH_AT = 12;
export const HEADER_AT = 16;

export const MAX_BYTES = 32e6;
export const MAX_HEADER_BYTES = 20_000;
export const MAX_WORDS = 10e6;
export const MAX_CELLS = 16e6;
export const MAX_WORD_LENGTH = 64;

export interface Header extends LexiconIdentity {
  /** Version 1 has none, and names a built-in alphabet. */
  letters?: Omit<Alphabet, 'name'>;
  credit: string;
  /** The number of words. */
  size: number;
  /** Versions 1 and 2 have none: Sóló counts all their words. */
  uncounted?: Uncounted;
  /** The length of the graph in memory. */
  cells: number;
  /** The length of the longest word. */
  longest: number;
  /** A bit for each vowel of the alphabet. */
  vowels: number;
  /** Each stream's length in bytes: the graph's, then any of marks, then any of amendments. */
  streams: number[];
}

/** Covers all that follows the checksum itself, four bytes at a time. */
export function checksum(file: DataView): number {
  let sum = 0;
  for (let at = HEADER_LENGTH_AT, end = file.byteLength; at < end; at += 4) {
    sum = Math.imul(sum ^ (sum >>> 15) ^ file.getInt32(at), 0x2c1b3c6d);
  }
  return sum;
}
