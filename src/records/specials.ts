// A specials file: { "2027-04-01": { "title": "…", "letters": "…", "words": ["…"] } }
// The widget, the command and the desk all read it here.
import { toLetters, type Letters } from '../lexicon/alphabets/alphabet.ts';
import { isDate } from '../common/dates.ts';
import type { Cause } from '../common/failure.ts';
import { JsonError, parseLooseJson } from './loose-json.ts';
import type { Special } from './record.ts';

export const MAX_SPECIALS_MB = 1;
export const MAX_TITLE = 100;
const MAX_QUOTED = 30;

export interface SpecialsFile {
  /** By date, as they were written. A key that is no date stays as it is. */
  entries: Record<string, unknown>;
  /** The dates that were written twice, or whose entry has a field twice. */
  repeated: string[];
}

export interface SpecialDeal {
  letters: string;
  special: Special;
}

/** What is wrong with a file or an entry. i18n/messages/specials.ts has the texts. */
export class Fault implements Cause {
  readonly code: string;
  readonly details: (string | number)[];

  constructor(code: string, ...details: (string | number)[]) {
    this.code = `specials-${code}`;
    this.details = details.map((each) =>
      typeof each === 'string' ? clip(each, MAX_QUOTED) : each,
    );
  }
}

export const TOO_LARGE = new Fault('too-large', MAX_SPECIALS_MB);
export const isTooLarge = (bytes: number): boolean => bytes > MAX_SPECIALS_MB * 1e6;

function clip(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

/** Only a date that has its year first is safe to mend: 1.4.2027 is April to some, January to others. */
function normalizeDate(key: string): string {
  const [, year, month, day] = /^(\d{4})[-‐‑–./](\d\d?)[-‐‑–./](\d\d?)$/.exec(key.trim()) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : key;
}

export function parseSpecials(text: string): SpecialsFile | Fault {
  if (isTooLarge(text.length)) return TOO_LARGE;
  if (!text.trim()) return new Fault('empty');
  try {
    const { value, repeated } = parseLooseJson(text.normalize());
    if (!isObject(value)) return new Fault('foreign');
    const file: SpecialsFile = {
      entries: Object.create(null),
      repeated: repeated.map(normalizeDate),
    };
    for (const [key, entry] of Object.entries(value)) {
      const date = normalizeDate(key);
      if (date in file.entries) file.repeated.push(date);
      file.entries[date] = entry;
    }
    return file;
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    return /^\s*</.test(text) ? new Fault('foreign') : new Fault('syntax', error.line);
  }
}

/** A key that may be any day's special, miswritten. Others, such as "comment", do no harm. */
export function findStrayKey({ entries }: SpecialsFile): Fault | undefined {
  const isStray = (key: string): boolean => !isDate(key) && /^\s*\d|^letters$|\d{4}/.test(key);
  const key = Object.keys(entries).find(isStray);
  return key === undefined ? undefined : new Fault('not-a-date', key);
}

const withoutSpace = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '');

/** A board as an editor wrote it, in any case and with any white space. */
export function readBoard(text: string, alphabet: Letters, cellCount: number): string | Fault {
  const board = toLetters(withoutSpace(text), alphabet);
  const stray = [...board].find((letter) => !alphabet.upperCase.includes(letter));
  if (stray) return new Fault('foreign-letter', stray);
  return board.length === cellCount ? board : new Fault('letter-count', cellCount, board.length);
}

/** One line of a length that every screen has room for, which cannot turn the text after it around. */
const readTitle = (title: string): string =>
  clip(title.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim(), MAX_TITLE);

const fitsOn = (board: string, word: string): boolean =>
  word.length ** 2 <= board.length &&
  [...word].every((letter) => word.split(letter).length <= board.split(letter).length);

function readEntry(entry: unknown, alphabet: Letters, cellCount: number): SpecialDeal | Fault {
  if (!isObject(entry)) return new Fault('not-an-entry');
  const fields = Object.entries(entry).map(([name, value]) => [name.trim().toLowerCase(), value]);
  const { title, letters: rows, words: given } = Object.fromEntries(fields);
  const written = isTextList(rows) ? rows.join('') : rows;
  const list = typeof given === 'string' ? given.split(/[\s,;]+/) : (given ?? []);
  if (typeof written !== 'string') return new Fault('not-text', 'letters');
  if (title && typeof title === 'object') return new Fault('not-text', 'title');
  if (!isTextList(list)) return new Fault('not-words');

  const letters = readBoard(written, alphabet, cellCount);
  if (letters instanceof Fault) return letters;
  const spelled = list.map((word) => toLetters(withoutSpace(word), alphabet));
  const words = [...new Set(spelled)].filter(Boolean);
  const misfit = words.find((word) => !fitsOn(letters, word));
  if (misfit) return new Fault('misfit', misfit);
  return { letters, special: { title: readTitle(`${title ?? ''}`), words } };
}

/** A dictionary that may be on the other side of a worker. */
export interface SpecialsLexicon {
  letters: Letters;
  has(word: string): boolean | Promise<boolean>;
}

/** Each date's special, or what is wrong with it. One date's fault does the others no harm. */
export async function checkSpecials(
  { entries, repeated }: SpecialsFile,
  lexicon: SpecialsLexicon,
  cellCount: number,
): Promise<Map<string, SpecialDeal | Fault>> {
  async function check(date: string): Promise<SpecialDeal | Fault> {
    if (repeated.includes(date)) return new Fault('repeated');
    const deal = readEntry(entries[date], lexicon.letters, cellCount);
    if (deal instanceof Fault) return deal;
    const { words } = deal.special;
    const isKnown = await Promise.all(words.map((word) => lexicon.has(word)));
    const unknown = words.find((_, index) => !isKnown[index]);
    return unknown ? new Fault('unknown-word', unknown) : deal;
  }
  const dates = Object.keys(entries).filter(isDate);
  const checked = await Promise.all(dates.map(check));
  return new Map(dates.map((date, index) => [date, checked[index]]));
}
