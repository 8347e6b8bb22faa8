/** `is`, `en`, `nb`, or the name that a dictionary's maker gave its alphabet. */
export type AlphabetName = 'is' | 'en' | (string & {});

/** All that is needed to read a game back: its letters, and what its tiles were worth. */
export interface Letters {
  /** At most 32. A letter's place here is its number in word graphs and links: never reorder. */
  upperCase: string;
  /** The same letters in the same order, because casing differs between languages. */
  lowerCase: string;
  /** The points of each letter's tile. */
  tileValues: number[];
}

/** A language's letters, and the sets that the games deal from. */
export interface Alphabet extends Letters {
  name: AlphabetName;
  /** Characters outside the alphabet that are read as one of its capitals, such as É as E. */
  folds: Record<string, string>;
  /** How many of each letter Sóló's board has: 100 in all. */
  soloCounts: number[];
  /** How many tiles each letter has: 98 in all, which two blanks make 100. */
  tileCounts: number[];
}

/** Text as the games spell it: composed, and in the alphabet's own capitals if one is given. */
export function toLetters(text: string, alphabet?: Letters & Partial<Alphabet>): string {
  let letters = '';
  for (const character of text.normalize()) {
    const capital =
      alphabet?.upperCase[alphabet.lowerCase.indexOf(character)] ?? character.toUpperCase();
    letters += alphabet?.folds?.[capital] ?? capital;
  }
  return letters;
}

/** What a record remembers of the dictionary that judged it. */
export interface LexiconIdentity {
  /** Ratings are kept by name, so new words reset nothing. */
  name: string;
  alphabet: AlphabetName;
  /** Changes whenever the words do. */
  edition: string;
}
