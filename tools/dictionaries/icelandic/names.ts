import type { Completion } from './complete.ts';
import { syllables } from './grammar/sounds.ts';
import type { Headword } from './lemma-file.ts';
import type { Sources } from './sources.ts';

/** Long abstract nouns are seldom seen with the article, and would otherwise pass for names. */
const LONG_WORD = 7;

const ODDS = {
  any: 0.6,
  long: 0.35,
  oneSyllable: 0.1,
  classified: 0.001,
  capitalised: 300,
  foreign: 10,
  parent: 10,
  afterName: 10,
  loose: 0.3,
};

/** Whether a word begins with the genitive of a name, as Kötlugos does. */
function beginsWithName(lemma: string, { capitalised, classified, owners }: Sources): boolean {
  for (let at = 4; at <= lemma.length - 3; at++) {
    const first = lemma.slice(0, at);
    if (capitalised.has(first) && !classified.has(first) && owners.has(lemma.slice(at)))
      return true;
  }
  return false;
}

/** By how much the sources raise or lower the odds that a noun is only a proper name. */
export function nameOdds({ lemma, forms }: Headword, sources: Sources): number {
  const { owners, classified, loose, capitalised, foreignNames } = sources;
  let odds = ODDS.any;
  if (lemma.length >= LONG_WORD) odds *= ODDS.long;
  if (classified.has(lemma)) odds *= ODDS.classified;
  if (capitalised.has(lemma)) odds *= ODDS.capitalised;
  if (foreignNames.has(lemma)) odds *= ODDS.foreign;
  else if (syllables(lemma) === 1 && !capitalised.has(lemma)) odds *= ODDS.oneSyllable;
  if (forms.some((form) => owners.has(`${form}son`) || owners.has(`${form}dóttir`)))
    odds *= ODDS.parent;
  if (beginsWithName(lemma, sources)) odds *= ODDS.afterName;
  if (forms.some((form) => loose.has(form))) odds *= ODDS.loose;
  return odds;
}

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
