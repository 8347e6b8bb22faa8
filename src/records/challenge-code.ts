// A challenge is a list of whole numbers in the digits of base64url, with a version and a checksum.
// Links live for ever: a change of layout takes a new version, and the old one stays readable.

import type { AlphabetName } from '../alphabets/alphabet.ts';
import { ALPHABETS } from '../alphabets/built-in.ts';
import { isDate } from '../calendar/dates.ts';
import { Failure } from '../errors/failure.ts';
import type { GameName, Move, Outcome } from '../games/move.ts';
import { digest, shortSeed } from '../games/random.ts';
import { dailySeed, MAX_MOVES, type GameRecord, type NewGame, type Turn } from './record.ts';

const VERSION = 1;
const GAMES: GameName[] = ['solo', 'tiles'];
const ALPHABET_NAMES: AlphabetName[] = ['is', 'en'];
const SOURCES = ['date', 'seed', 'letters'] as const;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const TICK_MS = 100;
const CHECKSUM_LENGTH = 6;
const MAX_CODE_LENGTH = 2000;

/** A game as a link tells it: the deal and the moves, and no score. */
export interface Challenge {
  game: GameName;
  alphabet: AlphabetName;
  order: NewGame;
  moves: { move: Move; at: number }[];
  /** Tells whether the moves still make the words that they made for the sender. */
  wordsDigest: number;
}

export const wordsDigestOf = (moves: Outcome[]): number =>
  parseInt(
    digest(moves.map(({ words }) => words.map(({ text }) => text)).join(';')).slice(0, 7),
    16,
  );

const checksum = (body: string): string => digest(body).slice(0, CHECKSUM_LENGTH);

/** A number in digits of five bits, lowest first. The sixth bit says that more follow. */
const digitsOf = (value: number): string =>
  value < 32 ? DIGITS[value] : DIGITS[32 + (value % 32)] + digitsOf(Math.floor(value / 32));

const unitsOf = (text: string): number[] => text.split('').map((unit) => unit.charCodeAt(0));
const counted = (numbers: number[]): number[] => [numbers.length, ...numbers];

export function encodeChallenge({ game, lexicon, deal, moves, ...mode }: GameRecord): string {
  const text = deal.date ?? shortSeed(deal.seed ?? '');
  const board = [...deal.letters].map((letter) =>
    ALPHABETS[lexicon.alphabet].upperCase.indexOf(letter),
  );
  let lastTick = 0;
  function numbersOf({ move, at }: Turn): number[] {
    const ticks = Math.max(0, Math.floor(at / TICK_MS) - lastTick);
    lastTick += ticks;
    if ('from' in move) return [(ticks * 100 + move.from) * 100 + move.to];
    if ('exchange' in move) return [ticks, 0, ...counted(unitsOf(move.exchange))];
    const tiles = move.placement.map(({ cell, letter }) => cell * 128 + letter.charCodeAt(0));
    return [ticks, ...counted(tiles)];
  }
  const numbers = [
    GAMES.indexOf(game),
    ALPHABET_NAMES.indexOf(lexicon.alphabet),
    SOURCES.indexOf(deal.date ? 'date' : text ? 'seed' : 'letters'),
    ...counted(text ? unitsOf(text) : board),
    mode.limitMs ?? 0,
    mode.target ?? 0,
    wordsDigestOf(moves),
    moves.length,
    ...moves.flatMap(numbersOf),
  ];
  const body = `${VERSION}-${numbers.map(digitsOf).join('')}`;
  return body + checksum(body);
}

/** Throws a `Failure` for a code that is damaged or from a later release. */
export function decodeChallenge(code: string): Challenge {
  const damaged = new Failure('link-damaged');
  const body = code.slice(0, -CHECKSUM_LENGTH);
  const [, version, digits] = /^(\d+)-([\w-]*)$/.exec(body) ?? [];
  if (code.length > MAX_CODE_LENGTH || body + checksum(body) !== code) throw damaged;
  if (+version !== VERSION) throw +version > VERSION ? new Failure('link-too-new') : damaged;

  let offset = 0;
  function read(bound = 2 ** 53): number {
    let value = 0;
    for (let scale = 1, digit = 32; digit > 31; scale *= 32) {
      digit = DIGITS.indexOf(digits[offset++]);
      value += (digit % 32) * scale;
      if (digit < 0 || !(value < bound)) throw damaged;
    }
    return value;
  }
  const readList = <Item>(most: number, item: () => Item): Item[] =>
    Array.from({ length: read(most + 1) }, item);
  const readText = (letters?: string): string =>
    readList(100, () =>
      letters ? letters[read(letters.length)] : String.fromCharCode(read()),
    ).join('');

  let at = 0;
  function readTurn(): Challenge['moves'][0] {
    const first = read();
    const solo = game === 'solo';
    at += (solo ? Math.floor(first / 10_000) : first) * TICK_MS;
    if (solo) return { at, move: { from: Math.floor(first / 100) % 100, to: first % 100 } };
    const placement = readList(7, () => read()).map((tile) => ({
      cell: tile >> 7,
      letter: String.fromCharCode(tile % 128),
    }));
    return { at, move: placement.length ? { placement } : { exchange: readText() } };
  }

  const game = GAMES[read(GAMES.length)];
  const alphabet = ALPHABET_NAMES[read(ALPHABET_NAMES.length)];
  const source = SOURCES[read(SOURCES.length)];
  const text = readText(source === 'letters' ? ALPHABETS[alphabet].upperCase : undefined);
  const order: NewGame = {
    [source]: text,
    ...(source === 'date' && { seed: dailySeed(text) }),
    limitMs: read() || null,
    target: read() || null,
    challenge: code,
  };
  const wordsDigest = read();
  const moves = readList(MAX_MOVES, readTurn);
  const possible =
    (source === 'date' ? isDate(text) : source === 'seed' ? text : text.length === 100) &&
    !(game === 'solo' ? order.target : order.letters);
  if (!possible) throw damaged;
  return { game, alphabet, order, moves, wordsDigest };
}
