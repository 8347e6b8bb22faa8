// Whether a value can be shown and resumed as a record. Whether it is true is for `verify` to say.

import type { Letters } from '../lexicon/alphabets/alphabet.ts';
import { isDate } from '../common/dates.ts';
import type { GameDefinition } from '../games/game.ts';
import { GAMES } from '../games/registry.ts';
import { END_REASONS, RECORD_VERSION, type GameRecord } from './record.ts';
import { impliedAlphabet } from './letters.ts';

type Check = (value: unknown) => unknown;
type Fields = Record<string, Check>;

/** Far more than a game can hold, so that a huge list is refused without being read. */
const MAX_LIST = 250;
/** The year 9000 or so. Formatting a time throws when it is far beyond that. */
const MAX_TIME = 222e12;

const text = (value: unknown): value is string => typeof value === 'string';
const textOf =
  (least: number, most = least): Check =>
  (value) =>
    text(value) && value.length >= least && value.length <= most;
const under =
  (bound: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) < bound;
const whole = under(2 ** 53);
const wholeOrNull: Check = (value) => value === null || whole(value);
const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check, least = 0): Check =>
  (value) =>
    Array.isArray(value) &&
    value.length >= least &&
    value.length <= MAX_LIST &&
    [...value].every(check);
const fieldOf = (value: unknown, name: string): unknown =>
  (value as Record<string, unknown> | undefined)?.[name];
const badField = (fields: Fields, value: unknown): string | undefined =>
  Object.keys(fields).find((name) => !fields[name](fieldOf(value, name)));
const shaped =
  (fields: Fields): Check =>
  (value) =>
    value && typeof value === 'object' && !badField(fields, value);

function turnOf({ side, moveFields = [[]] }: GameDefinition, { racks }: GameRecord): Check {
  const cell = under(side * side);
  const letters = listOf(shaped({ cell, letter: textOf(1) }));
  const words = listOf(shaped({ text: textOf(1, side * side), cells: listOf(cell, 1) }));
  const tiles = optional(textOf(0, MAX_LIST));
  const anyMove = shaped({
    from: optional(cell),
    to: optional(cell),
    placement: optional(letters),
    exchange: tiles,
  });
  return shaped({
    move: (move) =>
      anyMove(move) &&
      moveFields.some((names) => names.every((name) => fieldOf(move, name) !== undefined)),
    at: whole,
    points: whole,
    words,
    changes: letters,
    stuck: optional(listOf(cell)),
    tooRare: optional(textOf(1, side)),
    rack: tiles,
    bag: tiles,
    top: racks ? shaped({ points: whole, words }) : oneOf([undefined]),
    edition: optional(text),
  });
}

function isLetters(value: unknown): unknown {
  const count = (value as Letters | null)?.upperCase?.length ?? 0;
  return shaped({
    upperCase: textOf(1, 32),
    lowerCase: textOf(count),
    tileValues: listOf(whole, count),
  })(value);
}

/** The version that brought the newest thing in a record. */
function firstVersionOf({ lexicon, deal, racks }: GameRecord): number {
  if (racks) return 3;
  return lexicon.letters || deal.series || deal.special ? 2 : 1;
}

/** The checks run in this order, so each may rely on the fields above it. */
function recordFields(record: GameRecord): Fields {
  const game = GAMES[record.game];
  const { deal, lexicon, reason } = record;
  return {
    id: text,
    deal: shaped({
      id: text,
      letters: textOf(game.dealLength ?? game.side ** 2),
      seed: deal?.special ? oneOf([undefined]) : optional(text),
      date: deal?.special || deal?.series ? isDate : optional(isDate),
      series: optional(textOf(1, Infinity)),
      special: optional(shaped({ title: text, words: listOf(text) })),
    }),
    lexicon: shaped({
      name: text,
      alphabet: text,
      edition: text,
      letters: impliedAlphabet(game.id, lexicon?.alphabet) ? optional(isLetters) : isLetters,
    }),
    version: (version) => (version as number) >= firstVersionOf(record),
    limitMs: wholeOrNull,
    target: wholeOrNull,
    racks: optional((racks) => racks && under((game.maxRacks ?? 0) + 1)(racks)),
    rated: oneOf([false, !deal?.special]),
    startedAt: under(MAX_TIME),
    startedOn: isDate,
    reason: optional(oneOf(END_REASONS)),
    // A game that ends before its first move is cancelled.
    moves: listOf(turnOf(game, record), reason && reason !== 'cancelled' ? 1 : 0),
    undone: optional(listOf(text)),
    score: whole,
    elapsedMs: reason ? whole : optional(whole),
    challenge: optional(text),
    slot: text,
    revision: whole,
  };
}

/** The name of the first field that is missing or malformed, if any. */
export const recordFault = (value: unknown): string | undefined =>
  badField({ version: oneOf([1, 2, RECORD_VERSION]), game: oneOf(Object.keys(GAMES)) }, value) ??
  badField(recordFields(value as GameRecord), value);

export const isRecord = (value: unknown): value is GameRecord => !recordFault(value);
