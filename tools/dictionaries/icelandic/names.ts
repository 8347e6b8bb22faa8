import type { Completion } from './complete.ts';
import type { Headword } from './lemma-file.ts';
import type { Sources } from './sources.ts';

const LIKELY_NAME = 0.5;

/** The nouns that are only proper names. */
export function namesAmong(completions: Completion[], sources: Sources): Completion[] {
  const nouns = completions.filter(({ headword }) => headword.wordClass === 'noun');
  const isName = ({ nameChance }: Completion): boolean => nameChance > LIKELY_NAME;
  const nameForms = new Set(nouns.filter(isName).flatMap(({ headword }) => headword.forms));
  // The rare Guðrúnn is known only by the form that it shares with Guðrún, which proves no word.
  const isOnlySeenAsName = ({ lemma, forms }: Headword): boolean =>
    !forms.includes(lemma) &&
    forms.every((form) => nameForms.has(form) && sources.capitalised.has(form));
  return nouns.filter((noun) => isName(noun) || isOnlySeenAsName(noun.headword));
}

/** Makes a test for patronymics. Kóngssonur and the adjective röndóttur only look like them. */
export function patronymicFilter({ headwords, classified }: Sources): (word: string) => boolean {
  const lemmas = new Set([...classified, ...headwords.map(({ lemma }) => lemma)]);
  return (word) => {
    const [, parent] = /^(.{2,}[sarun]|.{3,}(?=dótt))(son|sonar|syni|dótt[iu]r)$/.exec(word) ?? [];
    if (!parent) return false;
    return !(
      classified.has(word) ||
      classified.has(`${parent}dóttir`) ||
      lemmas.has(`${parent}sonur`) ||
      lemmas.has(`${parent}dóttur`)
    );
  };
}
