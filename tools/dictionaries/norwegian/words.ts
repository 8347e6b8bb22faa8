import { parseHunspell } from '../hunspell.ts';
import { readPackageFile } from '../packages.ts';
import { isGenitive } from './genitives.ts';
import { readLabels } from './labels.ts';

const PLAYABLE = /^[a-zæøå]{2,15}$/;
const VOWEL = /[aeiouyæøå]/;

/** Clubs play a word without its accents: kafé as KAFE. */
const withoutAccents = (word: string): string =>
  word.replace(/[éèêóòôà]/g, (letter) => letter.normalize('NFD')[0]);

function readForms(): Set<string> {
  const read = (file: string): string => readPackageFile('dictionary-nb', file).toString();
  const forms = parseHunspell(read('index.aff'), read('index.dic')).flatMap(({ forms }) => forms);
  return new Set(forms.map(withoutAccents));
}

/** The Bokmål words of 2 to 15 letters, in lower case and sorted. */
export function norwegianWords(): { words: string[]; everyday: string[]; coarse: string[] } {
  const forms = readForms();
  const notWords = new Set(readLabels('not-words'));
  const words = [...forms]
    .filter((word) => PLAYABLE.test(word) && VOWEL.test(word))
    .filter((word) => !notWords.has(word) && !isGenitive(word, forms))
    .sort();
  return { words, everyday: [], coarse: [] };
}
