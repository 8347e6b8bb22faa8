// A specials file: { "2027-04-01": { "title": "…", "letters": "…", "words": ["…"] } }
import { toLetters, type Letters } from '../alphabets/alphabet.ts';
import type { Special } from './record.ts';

export interface SpecialEntry extends Special {
  letters: string;
}

/** What is wrong, as the end of an English sentence. */
export interface Fault {
  fault: string;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A board as an editor wrote it, in any case and with any white space. */
export function readBoard(text: string, alphabet: Letters, cellCount: number): string | Fault {
  const board = toLetters(text.replace(/\s/g, ''), alphabet);
  const stray = [...board].find((letter) => !alphabet.upperCase.includes(letter));
  if (stray) return { fault: `"${stray}" is not a letter of the dictionary's alphabet` };
  if (board.length === cellCount) return board;
  return { fault: `a board has ${cellCount} letters, not ${board.length}` };
}

/** One date's entry in a parsed specials file, if it has one. Other dates' faults do no harm. */
export function readSpecialEntry(
  file: unknown,
  date: string,
  alphabet: Letters,
  cellCount: number,
): SpecialEntry | Fault | undefined {
  if (!isObject(file)) return { fault: 'the file must be an object with dates for keys' };
  const entry = file[date];
  if (entry === undefined) return undefined;
  if (!isObject(entry)) return { fault: 'the entry must be an object' };
  const { letters } = entry;
  const title = entry.title ?? '';
  const words = entry.words ?? [];
  if (typeof title !== 'string') return { fault: '"title" must be text' };
  if (typeof letters !== 'string') return { fault: '"letters" must be text' };
  if (!Array.isArray(words) || words.some((word) => typeof word !== 'string')) {
    return { fault: '"words" must be a list of words' };
  }
  const board = readBoard(letters, alphabet, cellCount);
  if (typeof board !== 'string') return board;
  const theme = new Set(words.map((word: string) => toLetters(word.trim(), alphabet)));
  return { title: title.trim(), letters: board, words: [...theme] };
}
