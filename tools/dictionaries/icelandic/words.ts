import { ALPHABETS } from '../../../src/model/alphabets.ts';
import { completeAll, type Completion } from './complete.ts';
import { fitClass } from './fit.ts';
import { syllables } from './grammar/sounds.ts';
import { looseWordFilter } from './misspellings.ts';
import { isInCompleteRange, readSources, type Sources } from './sources.ts';

const PLAYABLE = new RegExp(`^[${ALPHABETS.is.toLowerCase()}]{3,10}$`);

/** A longer headword has no form short enough to play. */
const LONGEST_HEADWORD = 12;

/** Refusing a real word hurts a player more than allowing a false one, so less than even will do. */
const LIKELY_FORM = 0.4;
const LIKELY_NAME = 0.5;

function completeParadigms(sources: Sources): Completion[] {
  return (['noun', 'adjective', 'verb'] as const).flatMap((wordClass) => {
    const headwords = sources.headwords.filter(
      (headword) => headword.wordClass === wordClass && headword.lemma.length <= LONGEST_HEADWORD,
    );
    return completeAll(headwords, fitClass(wordClass, headwords, sources));
  });
}

/** The words of is.lex, in lower case and sorted. */
export function icelandicWords(): string[] {
  const sources = readSources();
  const words = new Set(sources.classified);
  const names = new Set<string>();
  const nameHeadwords = new Set();

  for (const { headword, nameChance, nameForms, forms } of completeParadigms(sources)) {
    if (nameChance > LIKELY_NAME) {
      nameHeadwords.add(headword);
      for (const form of [...headword.forms, ...nameForms.keys()]) names.add(form);
      continue;
    }
    for (const [form, chance] of forms) {
      // Where lemma-is knows a form, or knows them all, it has the last word.
      const isOpen = !sources.owners.has(form) && !isInCompleteRange(form);
      if (isOpen && chance > LIKELY_FORM) words.add(form);
    }
  }

  // A form of a name stays if any ordinary word has it too.
  for (const headword of sources.headwords) {
    if (!nameHeadwords.has(headword)) headword.forms.forEach((form) => words.add(form));
  }

  const seemsReal = looseWordFilter(sources);
  for (const word of sources.loose) {
    if (words.has(word) || names.has(word) || isInCompleteRange(word)) continue;
    if (PLAYABLE.test(word) && seemsReal(word)) words.add(word);
  }
  return [...words].filter((word) => PLAYABLE.test(word) && syllables(word) > 0).sort();
}
