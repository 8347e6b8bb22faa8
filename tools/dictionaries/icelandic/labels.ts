// Reads the model-labelled corrections in labels/. They go before anything that is inferred.
import { readLabelledWords, readWordSet } from '../label-files.ts';
import { adjectiveParadigms } from './grammar/adjectives.ts';
import { nounParadigms } from './grammar/nouns.ts';
import { formsOf, type Paradigm } from './grammar/paradigm.ts';
import { verbParadigms } from './grammar/verbs.ts';
import type { Headword, WordClass } from './lemma-file.ts';

export interface Labels {
  /** Nouns that are only proper names. */
  names: Set<string>;
  /** Nouns that the weighing takes for names, and that are words too. */
  notNames: Set<string>;
  /** Headwords that the sources lack or leave in doubt, with all their forms. */
  headwords: Headword[];
  /** Single forms that are words, and that are not. */
  words: Set<string>;
  notWords: Set<string>;
  twoLetterWords: Set<string>;
  /** Real words that the corpus has, but that an ordinary adult doesn't know. */
  rareWords: Set<string>;
}

const PARADIGMS = { noun: nounParadigms, adjective: adjectiveParadigms, verb: verbParadigms };

/** A word class, and the grammar's names for a pattern and an extent. */
type Inflection = [WordClass & keyof typeof PARADIGMS, RegExp, string];

const NEUTER = /^neuter (-i )?$/;
const MASCULINE = /^masculine (-i |-ir |(ending|bare) {2}dative 2 -s -ar)$/;
const FEMININE = /^feminine (-a {2}-a|-i|ö? -ar)$/;

/** The headings of headwords.txt. */
const INFLECTIONS: Record<string, Inflection> = {
  neuter: ['noun', NEUTER, 'whole'],
  'neuter, singular': ['noun', NEUTER, 'singular'],
  masculine: ['noun', MASCULINE, 'whole'],
  'masculine, singular': ['noun', MASCULINE, 'singular'],
  feminine: ['noun', FEMININE, 'whole'],
  'feminine, singular': ['noun', FEMININE, 'singular'],
  'feminine in -ir': ['noun', /^feminine ö? -ir$/, 'whole'],
  adjective: ['adjective', /^(ending|-inn)$/, 'positive'],
  'verb in -aði': ['verb', /^-aði$/, 'active'],
};

const labelFile = (name: string): URL => new URL(`labels/${name}`, import.meta.url);

function inflect(lemma: string, heading: string): Headword {
  const [wordClass, pattern, extent] = INFLECTIONS[heading];
  const fits = (paradigm: Paradigm): boolean =>
    pattern.test(paradigm.pattern) && paradigm.extent === extent;
  // Of two feminines, the later undoes the umlaut: gjöf, gjafar.
  const candidates = PARADIGMS[wordClass](lemma).filter(fits);
  const paradigm = heading.startsWith('feminine') ? candidates.at(-1) : candidates[0];
  if (!paradigm) throw new Error(`headwords.txt: "${lemma}" can't inflect as [${heading}].`);
  return { lemma, wordClass, forms: [...new Set(formsOf(paradigm))] };
}

export const readLabels = (): Labels => ({
  names: readWordSet(labelFile('names.txt')),
  notNames: readWordSet(labelFile('not-names.txt')),
  headwords: readLabelledWords(labelFile('headwords.txt')).map(({ word, heading }) =>
    inflect(word, heading),
  ),
  words: readWordSet(labelFile('words.txt')),
  notWords: readWordSet(labelFile('not-words.txt')),
  twoLetterWords: readWordSet(labelFile('two-letter-words.txt')),
  rareWords: readWordSet(labelFile('rare-words.txt')),
});
