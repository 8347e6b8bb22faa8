import { ALPHABETS } from '../../../src/alphabets/built-in.ts';
import { completeAll, type Chances, type Completion } from './complete.ts';
import { fitClass, type InflectedClass, type Model } from './fit.ts';
import { syllables } from './grammar/sounds.ts';
import { isOutdated, looseWordFilter } from './misspellings.ts';
import { namesAmong, patronymicFilter } from './names.ts';
import { isInCompleteRange, readSources, type Sources } from './sources.ts';
import { completeUnlisted } from './unlisted.ts';

const PLAYABLE = new RegExp(`^[${ALPHABETS.is.upperCase.toLowerCase()}]{3,10}$`);

/** A longer headword has no form short enough to play. */
const LONGEST_HEADWORD = 12;

/**
 * Refusing a real word hurts a player more than allowing a false one, so less than even will do.
 * Short forms need less still: they are played the most, and often belong to an unknown headword.
 */
const LIKELY_FORM = 0.4;
const LIKELY_SHORT_FORM: Record<number, number> = { 3: 0.05, 4: 0.2, 5: 0.35, 6: 0.35 };

/** By how much it raises the chance of a form that some text has it too. */
const SEEN_IN_TEXT = 4;

/** A loose word with less chance than this belongs to no known headword. */
const UNEXPLAINED = 0.2;

function fitAll(sources: Sources): [Completion[], Record<InflectedClass, Model>] {
  const all = [...sources.headwords, ...sources.moreHeadwords];
  const completions: Completion[][] = [];
  const [noun, adjective, verb] = (['noun', 'adjective', 'verb'] as const).map((wordClass) => {
    const headwords = all.filter(
      (headword) => headword.wordClass === wordClass && headword.lemma.length <= LONGEST_HEADWORD,
    );
    const model = fitClass(wordClass, headwords, sources);
    completions.push(completeAll(headwords, model));
    return model;
  });
  return [completions.flat(), { noun, adjective, verb }];
}

/** A form is a word if any one of its headwords has it. */
function addChances(chances: Chances, more: Chances): void {
  for (const [form, chance] of more) {
    if (!PLAYABLE.test(form)) continue;
    chances.set(form, 1 - (1 - chance) * (1 - (chances.get(form) ?? 0)));
  }
}

/** The words of is.lex, in lower case and sorted. */
export function icelandicWords(): Record<'words' | 'everyday' | 'coarse', string[]> {
  const sources = readSources();
  const { headwords, owners, classified, loose, capitalised } = sources;
  const [completions, models] = fitAll(sources);
  const names = namesAmong(completions, sources);
  const nameHeadwords = new Set(names.map(({ headword }) => headword));
  const nameForms = new Set(names.flatMap((name) => [...name.nameForms.keys()]));

  // A form of a name stays if any ordinary word has it too.
  const words = new Set(classified);
  for (const headword of headwords) {
    if (!nameHeadwords.has(headword)) headword.forms.forEach((form) => words.add(form));
  }

  // Where lemma-is knows a form, or knows them all, it has the last word.
  const isOpen = (form: string): boolean => !owners.has(form) && !isInCompleteRange(form);
  const chances: Chances = new Map();
  for (const { headword, forms } of completions) {
    if (!nameHeadwords.has(headword)) addChances(chances, forms);
  }

  const strays = [...loose].filter(
    (word) => PLAYABLE.test(word) && isOpen(word) && !words.has(word) && !nameForms.has(word),
  );
  const unexplained = strays.filter(
    (word) =>
      !capitalised.has(word) &&
      !isOutdated(word, sources) &&
      (chances.get(word) ?? 0) < UNEXPLAINED,
  );
  for (const forms of completeUnlisted(unexplained, models)) addChances(chances, forms);

  for (const word of strays.filter(looseWordFilter(sources))) words.add(word);
  for (const [form, chance] of chances) {
    const needed = LIKELY_SHORT_FORM[form.length] ?? LIKELY_FORM;
    if (isOpen(form) && chance * (loose.has(form) ? SEEN_IN_TEXT : 1) > needed) words.add(form);
  }
  const isPatronymic = patronymicFilter(sources);
  const kept = [...words]
    .filter((word) => PLAYABLE.test(word) && syllables(word) > 0 && !isPatronymic(word))
    .sort();
  return { words: kept, everyday: kept.filter((word) => owners.has(word)), coarse: [] };
}
