// A challenge is a list of whole numbers. Those in [] came with version 2, and those in {} with 3:
//
//   game, alphabet, source of the deal, its date or seed or board, time limit, target,
//   {racks, whether it was practice,}
//   [series, digest of the letters, digest of the deal, a special's board, title and words,]
//   digest of the words made, moves
//
// Links live for ever: a change of layout takes a new version, and the old ones stay readable.

import type { AlphabetName, Letters } from '../lexicon/alphabets/alphabet.ts';
import { isDate } from '../common/dates.ts';
import { Failure } from '../common/failure.ts';
import { jsonCodec, spelled, type MoveCodec, type NumberReader } from '../games/codec.ts';
import { modeOf, type Mode } from '../games/mode.ts';
import type { GameName, Move, Outcome } from '../games/move.ts';
import { digest } from '../common/digest.ts';
import { shortSeed } from '../games/random.ts';
import { GAMES } from '../games/registry.ts';
import { isPractice, MAX_MOVES, type GameRecord, type NewGame, type Special } from './record.ts';
import { seal, unseal } from './sealed-numbers.ts';
import { impliedAlphabet, lettersOf } from './letters.ts';

const LINK_VERSION = 3;
const TICK_MS = 100;
/** These names take one digit. Any other follows the number `SPELLED_OUT`. */
const GAME_NAMES = ['solo', 'tiles'];
const ALPHABET_NAMES = ['is', 'en', 'nb'];
const SPELLED_OUT = 31;
const SOURCES = ['date', 'seed', 'letters', 'special'] as const;
/** A link holds this many characters of a special's title, and this many of its words. */
const MAX_SPECIAL = 100;
const MAX_BOARD = 1000;
const ASCII = String.fromCharCode(...Array(128).keys());

/** What can be told of a challenge without a dictionary: enough to choose a widget for it. */
export interface ChallengeHeading extends Mode {
  /** Without whatever had stuck to its end. */
  code: string;
  game: GameName;
  alphabet: AlphabetName;
  /** Set for a daily and for a special. */
  date?: string;
  series?: string;
  /** Set if the sender's game was practice. Links before version 3 don't say. */
  practice?: boolean;
}

/** A game as a link tells it: the deal and the moves, and no score. */
export interface Challenge extends ChallengeHeading {
  /** A daily has no seed here: the engine derives that. */
  order: NewGame;
  moves: { move: Move; at: number }[];
  /** Tells whether the seed gives the letters that the sender had. Absent in version 1. */
  dealDigest?: number;
  /** Tells whether the moves still make the words that they made for the sender. */
  wordsDigest: number;
}

const digestOf = (text: string, hexDigits: number): number =>
  parseInt(digest(text).slice(0, hexDigits), 16);

export const wordsDigestOf = (moves: Outcome[]): number =>
  digestOf(moves.map(({ words }) => words.map(({ text }) => text)).join(';'), 7);

export const dealDigestOf = (dealt: string): number => digestOf(dealt, 5);

/** 0 stands for the letters that the alphabet's name implies. */
const lettersDigestOf = (letters?: Letters): number =>
  letters ? 1 + digestOf(letters.upperCase + letters.lowerCase + letters.tileValues, 5) : 0;

const symbolsOf = (letters?: Letters): string =>
  letters ? `${letters.upperCase}${letters.lowerCase}?` : ASCII;

const codecOf = (game: GameName): MoveCodec => GAMES[game].codec ?? jsonCodec;

const named = (name: string, names: string[]): number[] =>
  names.includes(name) ? [names.indexOf(name)] : [SPELLED_OUT, ...spelled(name)];

function writeSource(record: GameRecord): number[] {
  const { date, seed, letters, special } = record.deal;
  if (date) return [SOURCES.indexOf(special ? 'special' : 'date'), ...spelled(date)];
  if (seed) return [SOURCES.indexOf('seed'), ...spelled(shortSeed(seed))];
  return [SOURCES.indexOf('letters'), ...spelled(letters, lettersOf(record).upperCase)];
}

function writeSpecial(board: string, { title, words }: Special, upperCase: string): number[] {
  const playable = words
    .filter((word) => [...word].every((letter) => upperCase.includes(letter)))
    .slice(0, MAX_SPECIAL);
  return [
    ...spelled(board, upperCase),
    ...spelled([...title].slice(0, MAX_SPECIAL).join('')),
    playable.length,
    ...playable.flatMap((word) => spelled(word, upperCase)),
  ];
}

function writeDeal(record: GameRecord): number[] {
  const { series = '', letters, special } = record.deal;
  return [
    ...spelled(series),
    lettersDigestOf(record.lexicon.letters),
    dealDigestOf(letters),
    ...(special ? writeSpecial(letters, special, lettersOf(record).upperCase) : []),
  ];
}

function writeMoves({ game, lexicon, moves }: GameRecord): number[] {
  let lastTick = 0;
  return moves.flatMap(({ move, at }) => {
    const ticks = Math.max(0, Math.floor(at / TICK_MS) - lastTick);
    lastTick += ticks;
    return codecOf(game).write({ move, ticks }, symbolsOf(lexicon.letters));
  });
}

export function encodeChallenge(record: GameRecord): string {
  return seal(LINK_VERSION, [
    ...named(record.game, GAME_NAMES),
    ...named(record.lexicon.alphabet, ALPHABET_NAMES),
    ...writeSource(record),
    record.limitMs ?? 0,
    record.target ?? 0,
    record.racks ?? 0,
    Number(isPractice(record)),
    ...writeDeal(record),
    wordsDigestOf(record.moves),
    record.moves.length,
    ...writeMoves(record),
  ]);
}

function insistWhole(condition: unknown): asserts condition {
  if (!condition) throw new Failure('link-damaged');
}

function readName(reader: NumberReader, names: string[]): string {
  const index = reader.number();
  const name = index === SPELLED_OUT ? reader.text() : names[index];
  insistWhole(name);
  return name;
}

/** A code, read as far as one can without knowing its letters. */
interface Opened {
  heading: ChallengeHeading;
  source: (typeof SOURCES)[number];
  /** The UTF-16 units of a date or seed, or the places in the alphabet of a board's letters. */
  units: number[];
  version: number;
  reader: NumberReader;
}

function open(text: string): Opened {
  const { code, version, reader } = unseal(text);
  if (version > LINK_VERSION) throw new Failure('link-too-new');
  const game = readName(reader, GAME_NAMES) as GameName;
  const alphabet = readName(reader, ALPHABET_NAMES);
  const source = SOURCES[reader.number(SOURCES.length)];
  const units = reader.list(MAX_BOARD, () => reader.number());
  const mode = modeOf({
    limitMs: reader.number() || null,
    target: reader.number() || null,
    racks: version > 2 ? reader.number() : 0,
  });
  const practice = version > 2 && reader.number(2) === 1;
  const series = version > 1 && reader.text();
  const date = (source === 'date' || source === 'special') && String.fromCharCode(...units);
  insistWhole(units.length && (date ? isDate(date) : !series));
  const heading = {
    code,
    game,
    alphabet,
    ...mode,
    ...(date && { date }),
    ...(series && { series }),
    ...(practice && { practice }),
  };
  return { heading, source, units, version, reader };
}

/** Throws a `Failure` for a code that is damaged or from a later release. */
export const challengeHeading = (code: string): ChallengeHeading => open(code).heading;

function readDeal({ heading, source, units, reader }: Opened, upperCase = ''): Partial<NewGame> {
  const { date, series } = heading;
  if (source === 'seed') return { seed: String.fromCharCode(...units) };
  if (source === 'date') return { date, ...(series && { series }) };
  insistWhole(upperCase);
  if (source === 'letters') return { letters: units.map((unit) => upperCase[unit]).join('') };
  const letters = reader.text(upperCase);
  const title = reader.text();
  const words = reader.list(MAX_SPECIAL, () => reader.text(upperCase));
  return { date, ...(series && { series }), letters, special: { title, words } };
}

function readMoves({ heading, reader }: Opened, letters?: Letters): Challenge['moves'] {
  let at = 0;
  return reader.list(MAX_MOVES, () => {
    const { move, ticks } = codecOf(heading.game).read(reader, symbolsOf(letters));
    at += ticks * TICK_MS;
    return { move, at };
  });
}

/**
 * Reads a whole challenge. `letters` are those that a record of the game would store here, if any.
 * Throws a `Failure` as `challengeHeading` does, and for a game played with other letters.
 */
export function decodeChallenge(code: string, letters?: Letters): Challenge {
  const opened = open(code);
  const { heading, version, reader } = opened;
  const { game, alphabet, limitMs, target, racks } = heading;
  const lettersDigest = version > 1 ? reader.number() : 0;
  if (!Object.hasOwn(GAMES, game) || lettersDigest !== lettersDigestOf(letters)) {
    throw new Failure('link-other-game');
  }
  const dealDigest = version > 1 ? reader.number() : undefined;
  const deal = readDeal(opened, (letters ?? impliedAlphabet(game, alphabet))?.upperCase);
  const { takesLetters, takesTarget, maxRacks = 0, side, dealLength = side * side } = GAMES[game];
  insistWhole(deal.letters === undefined || (takesLetters && deal.letters.length === dealLength));
  insistWhole(takesTarget || !target);
  insistWhole(!racks || (racks <= maxRacks && !limitMs && !target));
  const order = { ...deal, ...modeOf(heading), challenge: heading.code };
  const wordsDigest = reader.number();
  return { ...heading, order, dealDigest, wordsDigest, moves: readMoves(opened, letters) };
}
