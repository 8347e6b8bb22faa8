// Sifts Hunspell's loose words, which were gathered from texts, slips and all.
import type { Sources } from './sources.ts';

/** What was written, and what was meant. */
type Mend = [RegExp, string];

const OUTDATED: Mend[] = [
  [/je/g, 'é'], // fjelag
  [/pt/g, 'ft'], // eptir
  [/([gk])j([æe])/g, '$1$2'], // gjæta
  [/([ýæ])([au])/g, '$1j$2'], // nýa
];

const SLIPS: Mend[] = [
  ...OUTDATED,
  [/([bdfgklmnprst])(?![aáeéiíoóuúyýæö])/g, '$1$1'], // kysti
  [/([bdfgklmnprst])\1/g, '$1'], // litlla
  [/y/g, 'i'],
  [/ý/g, 'í'],
  [/í/g, 'ý'],
  [/á(n[gk])/g, 'a$1'],
  [/í(n[gk])/g, 'i$1'],
  [/ú(n[gk])/g, 'u$1'],
  [/a/g, 'á'],
  [/i/g, 'í'],
  [/o/g, 'ó'],
  [/u/g, 'ú'],
  [/d/g, 'ð'],
];

/** Whether mending one slip gives a word of BÍN. */
function isSlip(word: string, { owners }: Sources, mends = SLIPS): boolean {
  return mends.some(([written, meant]) =>
    [...word.matchAll(written)].some(({ index }) => {
      const here = new RegExp(written, 'y');
      here.lastIndex = index;
      return owners.has(word.replace(here, meant));
    }),
  );
}

/** Unlike a slip, an old spelling runs through a whole paradigm, and so looks like a headword. */
export const isOutdated = (word: string, sources: Sources): boolean =>
  isSlip(word, sources, OUTDATED);

/** Gives a test of whether a word that only Hunspell's loose list has is likely to be real. */
export function looseWordFilter(sources: Sources): (word: string) => boolean {
  const { owners, capitalised, foreign, foreignNames } = sources;
  const endings = new Set([...owners.keys()].map((word) => word.slice(-3)));
  return (word) =>
    // An abbreviation is cut off where no word ends: millj, núv.
    endings.has(word.slice(-3)) &&
    ![capitalised, foreign, foreignNames].some((words) => words.has(word)) &&
    !isSlip(word, sources);
}
