import { possibleForms, WORD_CLASSES, type WordClass } from './inflect.ts';
import { readLabels } from './labels.ts';

/** Shorter words are split into parts by chance too often, so only the labels decide them. */
const SHORTEST_COMPOUND = 7;
const SHORTEST_PART = 3;

const PARTICLES = `av bak bort etter for fra fram frem gjennom hoved inn med mot ned om opp over på
  sam sammen til tilbake under ut`.split(/\s+/);

/** What may stand between a compound's parts. */
const LINKS = ['', 's', 'e'];

interface Headword {
  headword: string;
  wordClass: WordClass;
}

const isNoun = ({ wordClass }: Headword): boolean => !['verb', 'adjective'].includes(wordClass);

/** For each form of a noun, the noun's definite genitives. */
function indexNouns(headwords: Headword[]): Map<string, string[]> {
  const nouns = new Map<string, string[]>();
  for (const { headword, wordClass } of headwords.filter(isNoun)) {
    const forms = possibleForms(headword, wordClass);
    const genitives = forms.filter((form) => /e(n|t|ne)$/.test(form)).map((form) => `${form}s`);
    for (const form of forms) nouns.set(form, [...(nouns.get(form) ?? []), ...genitives]);
  }
  return nouns;
}

/**
 * The forms of labelled headwords, and compound nouns of two of them. The source lists a genitive
 * for few of its far-fetched compounds, so one without any is left rare.
 */
export function everydayWords(words: string[], sourceForms: ReadonlySet<string>): string[] {
  const headwords = WORD_CLASSES.flatMap((wordClass) =>
    readLabels(`everyday/${wordClass}`).map((headword) => ({ headword, wordClass })),
  );
  const labelled = new Set([
    ...readLabels('everyday/other'),
    ...readLabels('everyday/irregular'),
    ...headwords.flatMap(({ headword, wordClass }) => possibleForms(headword, wordClass)),
  ]);
  const firstParts = new Set([
    ...PARTICLES,
    ...headwords
      .filter(({ headword }) => headword.length >= SHORTEST_PART)
      .flatMap(({ headword }) => LINKS.map((link) => headword + link)),
  ]);
  const genitivesOf = indexNouns(headwords);

  function isPlainCompound(word: string): boolean {
    if (word.length < SHORTEST_COMPOUND) return false;
    for (let at = 2; at <= word.length - SHORTEST_PART; at++) {
      const first = word.slice(0, at);
      const genitives = firstParts.has(first) ? genitivesOf.get(word.slice(at)) : undefined;
      if (genitives?.some((genitive) => sourceForms.has(first + genitive))) return true;
    }
    return false;
  }

  return words.filter((word) => labelled.has(word) || isPlainCompound(word));
}
