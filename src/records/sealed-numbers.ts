// The envelope of a challenge: a version, whole numbers in the digits of base64url, and a checksum.

import { Failure } from '../common/failure.ts';
import type { NumberReader } from '../games/codec.ts';
import { digest } from '../common/digest.ts';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CHECKSUM_LENGTH = 6;
const MAX_CODE_LENGTH = 16_000;
/** How much of the message around a link may have stuck to its end. */
const MAX_TRAILING = 64;

const checksum = (body: string): string => digest(body).slice(0, CHECKSUM_LENGTH);

/** A number in digits of five bits, lowest first. The sixth bit says that more follow. */
const digitsOf = (value: number): string =>
  value < 32 ? DIGITS[value] : DIGITS[32 + (value % 32)] + digitsOf(Math.floor(value / 32));

export function seal(version: number, numbers: number[]): string {
  const body = `${version}-${numbers.map(digitsOf).join('')}`;
  return body + checksum(body);
}

/** The code that a text begins with. Apps add `_`, `-` or words, so only the checksum can tell. */
function codeIn(text: string): string | undefined {
  if (text.length > MAX_CODE_LENGTH) return undefined;
  const shortest = Math.max(CHECKSUM_LENGTH, text.length - MAX_TRAILING);
  for (let end = text.length; end >= shortest; end--) {
    const bodyEnd = end - CHECKSUM_LENGTH;
    const claimed = text.slice(bodyEnd, end);
    if (/^[\da-f]+$/.test(claimed) && claimed === checksum(text.slice(0, bodyEnd))) {
      return text.slice(0, end);
    }
  }
  return undefined;
}

function readerOf(digits: string): NumberReader {
  let offset = 0;
  function number(bound = 2 ** 53): number {
    let value = 0;
    for (let scale = 1, digit = 32; digit >= 32; scale *= 32) {
      digit = DIGITS.indexOf(digits[offset++]);
      value += (digit % 32) * scale;
      if (digit < 0 || !(value < bound)) throw new Failure('link-damaged');
    }
    return value;
  }
  const list: NumberReader['list'] = (most, readItem) =>
    [...Array(number(most + 1))].map(() => readItem());
  const text: NumberReader['text'] = (symbols) =>
    list(digits.length, () =>
      symbols ? symbols[number(symbols.length)] : String.fromCharCode(number(2 ** 16)),
    ).join('');
  function json(): unknown {
    try {
      return JSON.parse(text());
    } catch {
      throw new Failure('link-damaged');
    }
  }
  return { number, list, text, json };
}

/** Throws a `Failure` unless the text begins with a whole code. */
export function unseal(text: string): { code: string; version: number; reader: NumberReader } {
  const parts = /^([1-9]\d*)-([\w-]*)\w{6}$/.exec(codeIn(text) ?? '');
  if (!parts) throw new Failure('link-damaged');
  const [code, version, digits] = parts;
  return { code, version: Number(version), reader: readerOf(digits) };
}
