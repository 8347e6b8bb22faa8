// A specials file: { "2027-04-01": { "title": "…", "letters": "…", "words": ["…"] } }
// The widget, the command and the desk all read it here.
import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { toLetters, type Letters } from '../lexicon/alphabets/alphabet.ts';
import { isDate } from '../common/dates.ts';
import type { Cause } from '../common/failure.ts';
import type { Special } from './record.ts';
import { decodeText } from './text-file.ts';

export const MAX_SPECIALS_MB = 1;
export const MAX_TITLE = 100;
const MAX_QUOTED = 30;
const SHORTEST_WORD = 3;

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

/** A comment, a string in straight or in curly quotes, or a space that JSON doesn't know. */
const TYPED =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"((?:[^"\\]|\\[^])*)"?|[“”„]([^]*?)(?:[“”"](?=\s*[:,\]}])|$)|[^\S\r\n]|[\u200b\u2060]/g;

/** Undoes what a word processor does to JSON, and lets a string span lines. Lines keep their numbers. */
const straighten = (text: string): string =>
  text.replace(TYPED, (typed, straight?: string, curly?: string) => {
    const escaped = (straight ?? curly)?.replace(/\\[^]|["\p{Cc}]/gu, (raw) =>
      raw[1] ? raw : JSON.stringify(raw).slice(1, -1),
    );
    return (escaped === undefined ? ' ' : `"${escaped}"`) + typed.replace(/[^\r\n]+/g, ' ');
  });

function hasRepeatedKey({ type, children = [] }: Node): boolean {
  const keys = type === 'object' ? children.map((field) => field.children?.[0].value) : [];
  return new Set(keys).size < keys.length || children.some(hasRepeatedKey);
}

function parseEntries(json: string): SpecialsFile | Fault {
  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { allowTrailingComma: true });
  if (errors.length) {
    return new Fault('syntax', json.slice(0, errors[0].offset).split(/\r\n|[\r\n]/).length);
  }
  if (root?.type !== 'object') return new Fault('foreign');
  const file: SpecialsFile = { entries: Object.create(null), repeated: [] };
  for (const { children: [key, entry] = [] } of root.children ?? []) {
    const date = normalizeDate(key.value);
    if (date in file.entries || hasRepeatedKey(entry)) file.repeated.push(date);
    file.entries[date] = getNodeValue(entry);
  }
  return file;
}

/** Takes the file's bytes or its text. */
export function parseSpecials(content: Uint8Array | string): SpecialsFile | Fault {
  if (isTooLarge(content.length)) return TOO_LARGE;
  const text = typeof content === 'string' ? content : decodeText(content);
  if (text === undefined) return new Fault('encoding');
  if (!text.trim()) return new Fault('empty');
  if (/^\s*</.test(text)) return new Fault('foreign');
  try {
    return parseEntries(straighten(text.normalize()));
  } catch {
    // Brackets thousands deep overflow the parser's stack.
    return new Fault('foreign');
  }
}

/** One line for each date, in their order. */
export function writeSpecials(entries: SpecialsFile['entries']): string {
  const lineOf = (key: string): string => `${JSON.stringify(key)}:${JSON.stringify(entries[key])}`;
  return `{\n${Object.keys(entries).sort().map(lineOf).join(',\n')}\n}\n`;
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
export const readTitle = (title: string): string =>
  clip(title.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim(), MAX_TITLE);

const fitsOn = (board: string, word: string): boolean =>
  word.length ** 2 <= board.length &&
  [...word].every((letter) => word.split(letter).length <= board.split(letter).length);

/** The words of a list that somebody has typed or pasted, each once, in capitals. */
export function readWords(text: string, alphabet: Letters): string[] {
  const words = text.replace(/\p{Cf}/gu, '').match(/[^\s,;+]+/g) ?? [];
  return [...new Set(words.map((word) => toLetters(word, alphabet)))];
}

function readEntry(entry: unknown, alphabet: Letters, cellCount: number): SpecialDeal | Fault {
  if (!isObject(entry)) return new Fault('not-an-entry');
  const fields = Object.entries(entry).map(([name, value]) => [name.trim().toLowerCase(), value]);
  const { title, letters: rows, words: given } = Object.fromEntries(fields);
  const written = isTextList(rows) ? rows.join('') : rows;
  const list = typeof given === 'string' ? readWords(given, alphabet) : (given ?? []);
  if (typeof written !== 'string') return new Fault('not-text', 'letters');
  if (title && typeof title === 'object') return new Fault('not-text', 'title');
  if (!isTextList(list)) return new Fault('not-words');

  const letters = readBoard(written, alphabet, cellCount);
  if (letters instanceof Fault) return letters;
  const spelled = list.map((word) => toLetters(withoutSpace(word), alphabet));
  // A shorter word can never score, and would keep every reader from finding them all.
  const words = [...new Set(spelled)].filter(({ length }) => length >= SHORTEST_WORD);
  const misfit = words.find((word) => !fitsOn(letters, word));
  if (misfit) return new Fault('misfit', misfit);
  return { letters, special: { title: readTitle(`${title ?? ''}`), words } };
}

/** Each date's special, or what is wrong with it. One date's fault does the others no harm. */
export function checkSpecials(
  { entries, repeated }: SpecialsFile,
  alphabet: Letters,
  cellCount: number,
): Map<string, SpecialDeal | Fault> {
  const check = (date: string): SpecialDeal | Fault =>
    repeated.includes(date) ? new Fault('repeated') : readEntry(entries[date], alphabet, cellCount);
  const dates = Object.keys(entries).filter(isDate);
  return new Map(dates.map((date) => [date, check(date)]));
}
