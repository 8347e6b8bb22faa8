import { readHunspell, type HunspellEntry } from '../hunspell.ts';
import { readHeadwords, type Headword, type WordClass } from './lemma-file.ts';

/** What the source packages say about Icelandic words, all in lower case. */
export interface Sources {
  headwords: Headword[];
  /** Those of Hunspell's classified words that lemma-is lacks. */
  moreHeadwords: Headword[];
  /** For each form in lemma-is, the number of headwords that have it. */
  owners: Map<string, number>;
  /** Hunspell's words that come with a word class: Wiktionary's, and reliable. */
  classified: Set<string>;
  /** Hunspell's other words: single forms from texts, with names and misspellings among them. */
  loose: Set<string>;
  /** Forms that Hunspell writes with a capital. */
  capitalised: Set<string>;
  /** The English dictionary's words, and those of them that it writes with a capital. */
  foreign: Set<string>;
  foreignNames: Set<string>;
}

/**
 * lemma-is holds every form that its corpus has, and fills the rest of its 350,000 places in
 * alphabetical order. So up to this point it is all of BÍN, and shows what whole paradigms hold.
 */
const COMPLETE_BEFORE = 'berg';

export const isInCompleteRange = (form: string): boolean => form < COMPLETE_BEFORE;

/** Whether lemma-is leaves it open if a form is a word. Where it doesn't, it has the last word. */
export const isOpen = (form: string, { owners }: Sources): boolean =>
  !owners.has(form) && !isInCompleteRange(form);

const isCapitalised = (word: string): boolean => word[0] !== word[0].toLowerCase();

/** kalliði for kallið þið: BÍN lists these spoken forms, but word games leave them out. */
const isPluralQuestion = (form: string, { lemma, wordClass }: Headword): boolean =>
  wordClass === 'verb' &&
  /[iu](ð|st)i$/.test(form) &&
  form.length > lemma.replace(/j?a(st)?$/, '').length + 2;

const WORD_CLASSES: Record<string, WordClass> = {
  'po:no': 'noun',
  'po:lo': 'adjective',
  'po:so': 'verb',
};

/** An irregular word has an entry for each form, which names the headword in an `st:` field. */
function headwordsOf(entries: HunspellEntry[]): Headword[] {
  const headwords = new Map<string, Headword>();
  for (const { stem, forms, fields } of entries) {
    const wordClass = WORD_CLASSES[fields.find((field) => field.startsWith('po:')) ?? ''];
    const lemma = fields.find((field) => field.startsWith('st:'))?.slice(3) ?? stem;
    if (!wordClass || isCapitalised(lemma)) continue;
    const key = `${lemma} ${wordClass}`;
    const known = headwords.get(key)?.forms ?? [];
    headwords.set(key, { lemma, wordClass, forms: [...new Set([...known, ...forms])] });
  }
  return [...headwords.values()];
}

export function readSources(): Sources {
  const headwords = readHeadwords();
  for (const headword of headwords) {
    headword.forms = headword.forms.filter((form) => !isPluralQuestion(form, headword));
  }
  const owners = new Map<string, number>();
  for (const { forms } of headwords) {
    for (const form of forms) owners.set(form, (owners.get(form) ?? 0) + 1);
  }

  const [classified, loose, capitalised] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  const hunspell = readHunspell('dictionary-is');
  for (const { stem, forms, fields } of hunspell) {
    const target = isCapitalised(stem) ? capitalised : fields.length ? classified : loose;
    for (const form of forms) target.add(form.toLowerCase());
  }

  const lemmas = new Set(headwords.map(({ lemma }) => lemma));
  const english = readHunspell('dictionary-en').flatMap(({ forms }) => forms);
  const foreignNames = new Set(english.filter(isCapitalised).map((name) => name.toLowerCase()));
  return {
    headwords,
    moreHeadwords: headwordsOf(hunspell).filter(
      ({ lemma }) => !owners.has(lemma) && !lemmas.has(lemma),
    ),
    owners,
    classified,
    loose,
    capitalised,
    foreign: new Set(english),
    foreignNames,
  };
}
