import type { Offence } from '../../../src/lexicon/icelandic-offence.ts';
import { readHunspell } from '../hunspell.ts';
import type { WordLists } from '../word-lists.ts';
import { everydayWords } from './everyday.ts';
import { familiarWords } from './familiar.ts';
import { isGenitive, isOutsideStandard } from './grammar.ts';
import { readLabels } from './labels.ts';
import { missingWords } from './missing.ts';
import { offenceJudge } from './offence.ts';

/** Names have a capital, and many abbreviations a full stop or no vowel. */
const SPELLED_AS_WORD = /^(?=.*[aeiouyæøå])[a-zæøå]{3,15}$/;

/** Clubs play a word without its accents: kafé as KAFE. */
const withoutAccents = (word: string): string =>
  word.replace(/[éèêóòôà]/g, (letter) => letter.normalize('NFD')[0]);

function readForms(): Set<string> {
  const forms = readHunspell('dictionary-nb').flatMap(({ forms }) => forms);
  return new Set(forms.map(withoutAccents));
}

function playableWords(forms: Set<string>): Set<string> {
  const notWords = new Set(readLabels('not-words'));
  const kept = [...forms]
    .filter((word) => SPELLED_AS_WORD.test(word) && !notWords.has(word))
    .filter((word) => !isGenitive(word, forms) && !isOutsideStandard(word, forms));
  return new Set([
    ...kept,
    ...['two-letters', 'not-genitives'].flatMap(readLabels),
    ...missingWords(),
  ]);
}

/** The Bokmål words of 2 to 15 letters, in lower case and sorted. */
export function norwegianWords(): WordLists {
  const forms = readForms();
  const offenceOf = offenceJudge();
  const lists: Record<Offence | 'harmless', string[]> = {
    slur: [],
    obscene: [],
    coarse: [],
    harmless: [],
  };
  for (const word of playableWords(forms)) lists[offenceOf(word) ?? 'harmless'].push(word);
  const { obscene, coarse, harmless } = lists;
  const words = [...harmless, ...coarse, ...obscene].sort();
  const everyday = everydayWords(harmless, forms);
  return { words, everyday, familiar: familiarWords(words, everyday), coarse, obscene };
}
