import { ALPHABETS } from '../alphabets/built-in.ts';
import { isDate } from '../calendar/dates.ts';
import { END_REASONS, RECORD_VERSION, type GameRecord } from './record.ts';

type Check = (value: unknown) => boolean;
type Fields = Record<string, Check>;

/** Far more than a game can hold, so that a huge list is refused without being read. */
const MAX_LIST = 250;

const text: Check = (value) => typeof value === 'string';
const whole: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const under =
  (bound: number): Check =>
  (value) =>
    whole(value) && (value as number) < bound;
const textOf =
  (pattern: RegExp): Check =>
  (value) =>
    text(value) && pattern.test(value as string);
const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.length <= MAX_LIST && Array.from(value).every(check);
const badField = (fields: Fields, value: unknown): string | undefined =>
  Object.keys(fields).find((name) => !fields[name]((value as Record<string, unknown>)?.[name]));
const shaped =
  (fields: Fields): Check =>
  (value) =>
    !badField(fields, value);

const wholeOrNull: Check = (value) => value === null || whole(value);
const tiles = textOf(/^.{0,100}$/);

function movesOn(cellCount: number): Check {
  const cell = under(cellCount);
  const letters = listOf(shaped({ cell, letter: textOf(/^.$/) }));
  const kinds: Fields[] = [{ from: cell, to: cell }, { placement: letters }, { exchange: tiles }];
  return listOf(
    shaped({
      move: (move) => kinds.some((kind) => !badField(kind, move)),
      at: whole,
      points: whole,
      words: listOf(shaped({ text: textOf(/^.{1,15}$/), cells: listOf(cell) })),
      changes: letters,
      stuck: optional(listOf(cell)),
      rack: optional(tiles),
      bag: optional(tiles),
      edition: optional(text),
    }),
  );
}

const recordFields = (cellCount: number): Fields => ({
  version: oneOf([RECORD_VERSION]),
  id: text,
  game: oneOf(['solo', 'tiles']),
  deal: shaped({
    id: text,
    letters: textOf(/^.{100}$/),
    seed: optional(text),
    date: optional(isDate),
  }),
  lexicon: shaped({ name: text, alphabet: oneOf(Object.keys(ALPHABETS)), edition: text }),
  limitMs: wholeOrNull,
  target: wholeOrNull,
  rated: oneOf([true, false]),
  startedAt: whole,
  startedOn: isDate,
  moves: movesOn(cellCount),
  score: whole,
  reason: optional(oneOf(END_REASONS)),
  elapsedMs: optional(whole),
  challenge: optional(text),
  slot: text,
  revision: whole,
});

const SOLO_FIELDS = recordFields(100);
const TILES_FIELDS = recordFields(225);

/** The name of the first field that is missing or malformed, if any. */
export const recordFault = (value: unknown): string | undefined =>
  badField((value as GameRecord)?.game === 'tiles' ? TILES_FIELDS : SOLO_FIELDS, value);

export const isRecord = (value: unknown): value is GameRecord => !recordFault(value);
