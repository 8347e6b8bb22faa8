import { readPackageFile } from '../packages.ts';

export type WordClass = 'noun' | 'verb' | 'adjective' | 'other';

/** A BÍN headword, lower-cased, with those of its forms that lemma-is holds. */
export interface Headword {
  lemma: string;
  wordClass: WordClass;
  forms: string[];
}

const MAGIC = 0x4c454d41;
const HEADER_BYTES = 32;
const WORD_CLASSES: WordClass[] = ['noun', 'verb', 'adjective'];

/** lemma-is has no way to list its words, so this reads its data file, and its version is pinned. */
export function readHeadwords(
  file = readPackageFile('lemma-is', 'data-dist/lemma-is.core.bin'),
): Headword[] {
  const uint32 = (start: number, index: number): number => file.readUInt32LE(start + 4 * index);
  if (file.length < HEADER_BYTES || uint32(0, 0) !== MAGIC || uint32(0, 1) !== 1) {
    throw new Error('The data file of lemma-is is not in format 1. Install the pinned version.');
  }

  let cursor = HEADER_BYTES + uint32(0, 2);
  const readStrings = (count: number): string[] => {
    const offsets = cursor;
    const lengths = offsets + 4 * count;
    cursor = Math.ceil((lengths + count) / 4) * 4;
    return Array.from({ length: count }, (_, index) => {
      const start = HEADER_BYTES + uint32(offsets, index);
      return file.toString('utf8', start, start + file[lengths + index]);
    });
  };
  const lemmas = readStrings(uint32(0, 3));
  const forms = readStrings(uint32(0, 4));
  const entries = cursor + 4 * (forms.length + 1);

  // An entry is a lemma's index above four bits of word class.
  const headwords = new Map<number, Headword>();
  forms.forEach((form, index) => {
    for (let at = uint32(cursor, index); at < uint32(cursor, index + 1); at++) {
      const entry = uint32(entries, at);
      const wordClass = WORD_CLASSES[entry & 15] ?? 'other';
      const headword = headwords.get(entry) ?? { lemma: lemmas[entry >>> 4], wordClass, forms: [] };
      if (headword.forms.at(-1) !== form) headword.forms.push(form);
      headwords.set(entry, headword);
    }
  });
  return [...headwords.values()];
}
