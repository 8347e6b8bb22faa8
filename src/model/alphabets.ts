/** A letter's place in its alphabet is its number in word graphs and links: never reorder. */
export const ALPHABETS = {
  is: 'AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ',
  en: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
} as const;

export type AlphabetName = keyof typeof ALPHABETS;

/** Text as the games spell it: composed and in capitals. */
export const toLetters = (text: string): string => text.normalize().toUpperCase();

/** What a record remembers of the dictionary that judged it. */
export interface LexiconIdentity {
  /** Ratings are kept by name, so new words reset nothing. */
  name: string;
  alphabet: AlphabetName;
  /** Changes whenever the words do. */
  edition: string;
}
