// Infers what the sources leave unsaid: which nouns are names, and which forms each headword has.
import { completeAll, type Chances, type Completion } from './complete.ts';
import { fitClass, type InflectedClass, type Model } from './fit.ts';
import type { Headword } from './lemma-file.ts';
import { isOutdated, looseWordFilter } from './misspellings.ts';
import { namesAmong } from './names.ts';
import { isOpen, type Sources } from './sources.ts';
import { completeUnlisted } from './unlisted.ts';

export interface Inference {
  completions: Completion[];
  names: Set<Headword>;
  /** The forms of each headword that only Hunspell's loose words point to. */
  unlisted: Chances[];
  /** The loose words that are likely to be real. */
  looseWords: string[];
}

/** Longer headwords are many and slow to fit, and keep just the forms that the sources list. */
const LONGEST_HEADWORD = 12;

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

export function infer(sources: Sources): Inference {
  const { classified, loose, capitalised } = sources;
  const [completions, models] = fitAll(sources);
  const nameCompletions = namesAmong(completions, sources);
  const names = new Set(nameCompletions.map(({ headword }) => headword));
  const nameForms = new Set(nameCompletions.flatMap((name) => [...name.nameForms.keys()]));

  const strays = [...loose].filter(
    (word) => isOpen(word, sources) && !classified.has(word) && !nameForms.has(word),
  );
  const unexplained = new Set(
    strays.filter(
      (word) =>
        /^\p{Ll}{3,10}$/u.test(word) && !capitalised.has(word) && !isOutdated(word, sources),
    ),
  );
  for (const { headword, forms } of completions) {
    if (names.has(headword)) continue;
    for (const [form, chance] of forms) {
      if (chance >= UNEXPLAINED) unexplained.delete(form);
    }
  }
  return {
    completions,
    names,
    unlisted: completeUnlisted([...unexplained], models),
    looseWords: strays.filter(looseWordFilter(sources)),
  };
}
