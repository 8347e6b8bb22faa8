// Decides which forms are words, from the sources, the inference and the labels.
import { ALPHABETS } from '../../../src/lexicon/alphabets/built-in.ts';
import type { Chances } from './complete.ts';
import { syllables } from './grammar/sounds.ts';
import type { Inference } from './infer.ts';
import type { Labels } from './labels.ts';
import type { Headword } from './lemma-file.ts';
import { patronymicFilter } from './names.ts';
import { isOpen, type Sources } from './sources.ts';

export interface Selection {
  words: Set<string>;
  /** The headwords that are no names, each with its known and its likely forms. */
  headwords: Headword[];
  /** The forms of proper names, some of which are words as well. */
  nameForms: Set<string>;
}

const PLAYABLE = new RegExp(`^[${ALPHABETS.is.upperCase.toLowerCase()}]{3,15}$`);

/** The chance that an inferred form needs. */
const LIKELY_FORM = 0.5;

/** By how much it raises the chance of a form that some text has it too. */
const SEEN_IN_TEXT = 4;

/** A form is a word if any one of its headwords has it. */
function combine(all: Chances[]): Chances {
  const combined: Chances = new Map();
  for (const chances of all) {
    for (const [form, chance] of chances) {
      combined.set(form, 1 - (1 - chance) * (1 - (combined.get(form) ?? 0)));
    }
  }
  return combined;
}

export function selectWords(sources: Sources, inference: Inference, labels: Labels): Selection {
  const keyOf = ({ lemma, wordClass }: Headword): string => `${lemma} ${wordClass}`;
  const labelledKeys = new Set(labels.headwords.map(keyOf));
  const isLabelled = (headword: Headword): boolean => labelledKeys.has(keyOf(headword));
  const isName = (headword: Headword): boolean => {
    const { lemma, wordClass } = headword;
    if (wordClass !== 'noun' || isLabelled(headword) || labels.notNames.has(lemma)) return false;
    return inference.names.has(headword) || labels.names.has(lemma);
  };
  const completions = inference.completions.filter(
    ({ headword }) => !isName(headword) && !isLabelled(headword),
  );

  // A form of a name stays if any ordinary word has it too.
  const listed = sources.headwords.filter((headword) => !isName(headword));
  const known = [...sources.classified, ...listed.flatMap(({ forms }) => forms)];

  const chances = combine([...completions.map(({ forms }) => forms), ...inference.unlisted]);
  const likely = [...chances]
    .filter(([form, chance]) => chance * (sources.loose.has(form) ? SEEN_IN_TEXT : 1) > LIKELY_FORM)
    .map(([form]) => form);
  const labelled = labels.headwords.flatMap(({ forms }) => forms);
  const added = [...likely, ...inference.looseWords, ...labelled].filter((form) =>
    isOpen(form, sources),
  );

  const isPatronymic = patronymicFilter(sources);
  const isAllowed = (word: string): boolean =>
    PLAYABLE.test(word) && syllables(word) > 0 && !isPatronymic(word) && !labels.notWords.has(word);
  const longer = [...known, ...added, ...labels.words].filter(isAllowed);
  const words = new Set([...labels.twoLetterWords, ...longer]);

  const inferred = completions.map(({ headword, forms }) => ({
    ...headword,
    forms: [...forms.keys()].filter((form) => isOpen(form, sources) && words.has(form)),
  }));
  return {
    words,
    headwords: [...listed, ...sources.moreHeadwords, ...inferred, ...labels.headwords],
    nameForms: new Set(sources.headwords.filter(isName).flatMap(({ forms }) => forms)),
  };
}
