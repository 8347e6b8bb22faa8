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

type Casing = Pick<Letters, 'upperCase' | 'lowerCase'>;

export const SOLO_LETTERS = 100;
export const TILE_LETTERS = 98;

/** Whether an alphabet from outside has letters and sets that both games can use. */
export function isPlayable(alphabet: Alphabet): boolean {
  const { upperCase, lowerCase, folds, soloCounts, tileCounts, tileValues } = alphabet;
  const size = upperCase.length;
  const cases = upperCase + lowerCase;
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count);
  return (
    /^\p{L}{2,64}$/u.test(cases) &&
    new Set(cases).size === size * 2 &&
    lowerCase.length === size &&
    Object.values(folds).every((letters) => typeof letters === 'string') &&
    [soloCounts, tileCounts, tileValues].every(
      (row) => row.length === size && row.every((number) => number === (number & 127)),
    ) &&
    sum(soloCounts) === SOLO_LETTERS &&
    sum(tileCounts) === TILE_LETTERS
  );
}

/** Text as the games spell it: composed, and in the alphabet's own capitals if one is given. */
export function toLetters(text: string, alphabet?: Partial<Alphabet> & Casing): string {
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
  /** Changes whenever the words or their marks do. */
  edition: string;
}
