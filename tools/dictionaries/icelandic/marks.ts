// Finds the slurs, the obscene and coarse words and the everyday words among the selected ones.
import { offenceOf, type Offence } from '../../../src/lexicon/icelandic-offence.ts';
import { undoUmlaut } from './grammar/sounds.ts';
import type { Labels } from './labels.ts';
import type { Selection } from './select.ts';
import { isInCompleteRange, type Sources } from './sources.ts';
import { stemsOf } from './unlisted.ts';

/** With this many forms in the corpus, a headword is in wide use. */
const WIDELY_USED = 8;

const MILDEST_FIRST: Offence[] = ['coarse', 'obscene', 'slur'];

/** For a word whose headword is unknown, the worst offence of any headword that it might have. */
function guessOffence(word: string): Offence | undefined {
  const offences = stemsOf(word)
    .flatMap((stem) => [stem, undoUmlaut(stem), stem.replace(/j$/, '')])
    .flatMap((stem) => ['', 'a', 'i', 'ur'].map((ending) => offenceOf(stem + ending)));
  return MILDEST_FIRST.findLast((offence) => offences.includes(offence));
}

/** A form is as bad as its mildest headword, but coarse if any of them gives offence. */
export function findOffences({ words, headwords }: Selection): Map<string, Offence> {
  const offences = new Map<string, Offence>();
  const add = (form: string, offence: Offence): void => {
    const both = [offence, offences.get(form)];
    offences.set(form, MILDEST_FIRST.find((each) => both.includes(each)) ?? offence);
  };
  const innocent = new Set<string>();
  for (const { lemma, forms } of headwords) {
    const offence = offenceOf(lemma);
    // No word of two letters offends, though hó is also a form of hór.
    for (const form of forms) {
      if (offence && form.length > 2) add(form, offence);
      else innocent.add(form);
    }
  }
  for (const word of words) {
    if (innocent.has(word)) {
      // The sources lack some slurs, so a word may be one without having its headword.
      if (offences.has(word) || offenceOf(word) === 'slur') offences.set(word, 'coarse');
    } else if (!offences.has(word)) {
      const offence = guessOffence(word);
      if (offence) offences.set(word, offence);
    }
    // An obscene headword is read as that, even if it is also some other word's form.
    if (offences.has(word) && offenceOf(word) === 'obscene') offences.set(word, 'obscene');
  }
  return offences;
}

/**
 * Gives a test of whether an ordinary adult knows a word. The corpus alone won't do: it also has
 * names, English and slips that happen to spell a rare form. So a second witness is needed.
 */
export function everydayFilter(
  { owners, classified, loose, capitalised, foreign, foreignNames }: Sources,
  { headwords, nameForms }: Selection,
  { rareWords }: Labels,
): (word: string) => boolean {
  const widelyUsed = new Set(
    headwords
      .filter(
        ({ wordClass, forms }) =>
          wordClass === 'other' || forms.filter((form) => owners.has(form)).length >= WIDELY_USED,
      )
      .flatMap(({ forms }) => forms),
  );
  return (word) => {
    if (rareWords.has(word)) return false;
    if (word.length === 2) return true;
    if (!owners.has(word)) return false;
    const isInHunspell = classified.has(word) || loose.has(word);
    // Here lemma-is lists every form, and so doesn't tell which of them its corpus has.
    if (isInCompleteRange(word)) return isInHunspell;
    const hasOtherUse = [nameForms, capitalised, foreign, foreignNames].some((set) =>
      set.has(word),
    );
    return isInHunspell || (widelyUsed.has(word) && !hasOtherUse);
  };
}
