import { html, type TemplateResult } from 'lit';
import { toLetters, type Letters } from '../../lexicon/alphabets/alphabet.ts';
import type { GameRecord, RecordedLexicon } from '../../records/record.ts';
import { lettersOf } from '../../records/letters.ts';
import type { BoardCommands } from './controller.ts';
import { languageOfWords } from './word-language.ts';

/** Public dictionaries of the shipped languages. */
const DEFINITION_URLS: Record<string, string | undefined> = {
  is: 'https://malid.is/leit/{word}',
  en: 'https://en.wiktionary.org/wiki/{word}#English',
  nb: 'https://ordbokene.no/nob/bm/{word}',
};

/** The dictionary that a word is from, which for an old game may not be the widget's. */
export type WordSource = Pick<RecordedLexicon, 'name' | 'alphabet'> & { letters: Letters };

export const wordSourceOf = (record: GameRecord): WordSource => ({
  ...record.lexicon,
  letters: lettersOf(record),
});

/** The address of the meanings, with `{word}` in it; undefined if words link nowhere. */
export function addressFor(
  store: BoardCommands,
  { name, alphabet }: WordSource,
): string | undefined {
  const { options, lexicon } = store.state;
  if (options.definitionUrl === 'none') return undefined;
  if (options.definitionUrl && alphabet === lexicon?.alphabet) return options.definitionUrl;
  // An amended dictionary keeps its name, wherever it is hosted.
  return name === alphabet && Object.hasOwn(DEFINITION_URLS, name)
    ? DEFINITION_URLS[name]
    : undefined;
}

/** A Greek sigma has another form at the end of a word. */
const inLowerCase = (word: string, { upperCase, lowerCase }: Letters): string =>
  [...word]
    .map((letter) => lowerCase[upperCase.indexOf(letter)] ?? letter)
    .join('')
    .replace(/σ$/, 'ς');

/** A word that links to its meaning, if there is an address for that. */
export function wordLink(store: BoardCommands, source: WordSource, text: string): TemplateResult {
  const lang = languageOfWords(store.state);
  const word = toLetters(text, source.letters);
  const inAddress = encodeURIComponent(inLowerCase(word, source.letters));
  const url = addressFor(store, source)?.replaceAll('{word}', inAddress);
  return url
    ? html`<a lang=${lang} href=${url} target="_blank" rel="noopener noreferrer">${word}</a>`
    : html`<span lang=${lang}>${word}</span>`;
}
