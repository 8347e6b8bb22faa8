// A challenge is a list of whole numbers, seven bits to a byte, with a checksum, in base64url.
// Links live for ever: a change of layout takes a new version, and the old one stays readable.

import type { AlphabetName } from '../model/alphabets.ts';
import { Failure } from '../model/failure.ts';
import type { GameName, Move, Outcome } from '../model/move.ts';
import { digest, shortSeed } from '../model/random.ts';
import { dailySeed, type GameRecord } from '../model/record.ts';
import type { GameOrder } from './session.ts';

const VERSION = 1;
const GAMES: GameName[] = ['solo', 'tiles'];
const ALPHABET_NAMES: AlphabetName[] = ['is', 'en'];
const SOURCES = ['date', 'seed', 'letters'] as const;
const TICK_MS = 100;
const CHECKSUM_LENGTH = 6;
const MAX_CODE_LENGTH = 2000;

/** A game as a link tells it: the deal and the moves, and no score. */
export interface Challenge {
  game: GameName;
  alphabet: AlphabetName;
  order: GameOrder;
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

export function encodeChallenge(record: GameRecord): string {
  const { deal, moves } = record;
  let bytes = '';
  function write(...numbers: number[]): void {
    for (let rest of numbers) {
      for (; rest > 127; rest = Math.floor(rest / 128))
        bytes += String.fromCharCode((rest % 128) + 128);
      bytes += String.fromCharCode(rest);
    }
  }
  const writeText = (text: string): void =>
    write(text.length, ...text.split('').map((unit) => unit.charCodeAt(0)));

  const sources = [deal.date, deal.seed && shortSeed(deal.seed), deal.letters];
  const source = sources.findIndex(Boolean);
  write(GAMES.indexOf(record.game), ALPHABET_NAMES.indexOf(record.lexicon.alphabet), source);
  writeText(sources[source] as string);
  write(record.limitMs ?? 0, record.target ?? 0, wordsDigestOf(moves), moves.length);
  let lastTick = 0;
  for (const { move, at } of moves) {
    const tick = Math.max(lastTick, Math.floor(at / TICK_MS));
    write(tick - lastTick);
    lastTick = tick;
    if ('from' in move) write(move.from, move.to);
    else if ('exchange' in move) {
      write(0);
      writeText(move.exchange);
    } else {
      write(move.placement.length);
      for (const { cell, letter } of move.placement) write(cell, letter.charCodeAt(0));
    }
  }
  const base64url = btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const body = `${VERSION}-${base64url}`;
  return body + checksum(body);
}

/** Throws a `Failure` for a code that is damaged or from a later release. */
export function decodeChallenge(code: string): Challenge {
  const damaged = new Failure('link-damaged');
  const body = code.slice(0, -CHECKSUM_LENGTH);
  const [, version, base64url] = /^(\d+)-([\w-]*)$/.exec(body) ?? [];
  if (+version > VERSION) throw new Failure('link-too-new');
  if (+version !== VERSION || code.length > MAX_CODE_LENGTH) throw damaged;
  if (body + checksum(body) !== code || base64url.length % 4 === 1) throw damaged;

  const bytes = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  let offset = 0;
  function read(bound = 2 ** 35): number {
    let value = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) {
      byte = bytes.charCodeAt(offset++);
      value += (byte % 128) * scale;
    }
    // Reading past the end gives NaN, which fails here too.
    if (value < bound) return value;
    throw damaged;
  }
  const readList = <Item>(length: number, item: () => Item): Item[] => Array.from({ length }, item);
  const readLetter = (): string => String.fromCharCode(read());
  const readText = (): string => readList(read(101), readLetter).join('');
  function readTileMove(): Move {
    const placement = readList(read(8), () => ({ cell: read(), letter: readLetter() }));
    return placement.length ? { placement } : { exchange: readText() };
  }

  const game = GAMES[read(GAMES.length)];
  const alphabet = ALPHABET_NAMES[read(ALPHABET_NAMES.length)];
  const source = SOURCES[read(SOURCES.length)];
  const text = readText();
  if (!text) throw damaged;
  const order = {
    [source]: text,
    ...(source === 'date' && { seed: dailySeed(text) }),
    limitMs: read() || null,
    target: read() || null,
    challenge: code,
  };
  const wordsDigest = read();
  let at = 0;
  const moves = readList(read(251), () => ({
    at: (at += read() * TICK_MS),
    move: game === 'solo' ? { from: read(), to: read() } : readTileMove(),
  }));
  return { game, alphabet, order, moves, wordsDigest };
}
