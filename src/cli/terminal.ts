const QUOTE_LENGTH = 40;
const TERMINAL_PROGRESS_MS = 250;
const LOG_PROGRESS_MS = 2000;
const CLEAR_LINE = '\r\x1b[K';

/** Spells out control and direction characters, so that a file's text cannot drive a terminal. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cf}\u2028\u2029]/gu,
    (character) => `\\u${character.codePointAt(0)!.toString(16).padStart(4, '0')}`,
  );

/** Indented JSON. It escapes invisible characters itself, as `printable` would but in JSON's way. */
export const jsonLines = (value: unknown): string[] =>
  JSON.stringify(value, null, 2)
    .replace(/\p{Cf}/gu, (character) => character.split('').map(escapeUnit).join(''))
    .split('\n');

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const quote = (text: string): string =>
  `"${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}"`;

export const figure = (number: number): string => number.toLocaleString('en');

export const counted = (number: number, noun: string): string =>
  `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;

const asText = (lines: string[]): string => lines.map((line) => `${printable(line)}\n`).join('');

/** Writes results to standard output, waiting for a slow reader. False once the reader has gone. */
export const print = (lines: string[]): Promise<boolean> =>
  new Promise((resolve) => process.stdout.write(asText(lines), (error) => resolve(!error)));

/** Writes a summary, a warning or an error to standard error. */
export function report(lines: string[]): void {
  process.stderr.write((process.stderr.isTTY ? CLEAR_LINE : '') + asText(lines));
}

let progressShownAt = performance.now();

/** Shows how long work is going. A terminal gets one line, rewritten; a log gets few. */
export function progress(text: string): void {
  const { isTTY, columns } = process.stderr;
  const now = performance.now();
  if (now - progressShownAt < (isTTY ? TERMINAL_PROGRESS_MS : LOG_PROGRESS_MS)) return;
  progressShownAt = now;
  if (isTTY) process.stderr.write(CLEAR_LINE + printable(text).slice(1 - (columns || 80)));
  else report([text]);
}
