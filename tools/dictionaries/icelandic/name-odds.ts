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
