// Guesses a headword's forms generously. The dictionary then says which of them exist.

export type WordClass = 'masculine' | 'feminine' | 'neuter' | 'verb' | 'adjective';

/** What an ending with a vowel may be added to: gate → gat, rom → romm, sykkel → sykl. */
function stemsOf(headword: string): string[] {
  if (headword.endsWith('e')) return [headword.slice(0, -1)];
  if (headword.endsWith('m')) return [headword, `${headword}m`, headword.replace(/um$/, '')];
  return [headword, headword.replace(/(.)\1?e([lnr])$/, '$1$2')];
}

const withEndings = (stems: string[], endings: string): string[] =>
  stems.flatMap((stem) => endings.split(' ').map((ending) => stem + ending));

/** Before a consonant, a double one is written single: kjenne → kjente. */
const single = (stem: string): string => stem.replace(/(.)\1$/, '$1');

function nounForms(headword: string, endings: string): string[] {
  const ofPersons = headword.endsWith('er') ? withEndings([headword], 'e ne') : [];
  const shortened = stemsOf(headword).slice(1);
  const plurals = headword.endsWith('er') ? withEndings(shortened, 'e') : [];
  return [...withEndings(stemsOf(headword), endings), ...ofPersons, ...plurals];
}

function verbForms(infinitive: string): string[] {
  if (!/[aeiouyæøå].*e$/.test(infinitive)) return withEndings([infinitive], 'r s dde dd ende');
  const stem = infinitive.slice(0, -1);
  // Imperatives such as sykl are correct, but few would know it.
  const imperative = /[^aeiouyæøålr][lnr]$/.test(single(stem)) ? [] : [stem.replace(/mm$/, 'm')];
  return [
    ...imperative,
    ...withEndings([stem], 'er es et a ende ing ingen'),
    ...withEndings([stem, single(stem)], 'te t de d'),
  ];
}

const adjectiveForms = (headword: string): string[] => [
  ...withEndings(stemsOf(headword), 'e ere est este'),
  ...withEndings([headword, single(headword)], 't tt'),
  ...(/(ig|som)$/.test(headword) ? withEndings([headword], 'st ste') : []),
  ...withEndings([headword], 'het heten'),
];

const FORMS: Record<WordClass, (headword: string) => string[]> = {
  masculine: (headword) => nounForms(headword, 'en er ene'),
  feminine: (headword) => nounForms(headword, 'en a er ene'),
  neuter: (headword) => nounForms(headword, 'et a er ene'),
  verb: verbForms,
  adjective: adjectiveForms,
};

export const WORD_CLASSES = Object.keys(FORMS) as WordClass[];

export const possibleForms = (headword: string, wordClass: WordClass): string[] => [
  headword,
  ...FORMS[wordClass](headword),
];
