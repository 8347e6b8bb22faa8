import { InputError, LineError } from '../errors.ts';
import { figure } from '../terminal.ts';
import { BlockDecoder, textBytes } from './encoding.ts';
import type { Source } from './source.ts';

const MAX_LINES = 25e6;
export const MAX_LINE_LENGTH = 10_000;

const CR = 13;
const LF = 10;
const OTHER_LINE_END = /\r\n|[\r\x85\u2028\u2029]/g;
/** Byte order marks, soft hyphens, zero-width and direction marks, and DOS's end of file. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\ufeff\xad\u200b-\u200f\u202a-\u202e\u2060\x1a]/g;

const tooLong = (line: number): LineError =>
  new LineError(
    line,
    `is over ${figure(MAX_LINE_LENGTH)} characters long. Put one word on each line.`,
  );

/** Where the last whole line ends. A final CR may be half of a CR LF, so it waits. */
const endOfLines = (bytes: Buffer): number =>
  Math.max(bytes.lastIndexOf(LF), bytes.subarray(0, -1).lastIndexOf(CR)) + 1;

/**
 * A text file's lines, many at a time, in any of the usual encodings and line endings.
 * `letters` are those of its language, if that is known.
 */
export async function* readLines(source: Source, letters = ''): AsyncGenerator<string[]> {
  const decoder = new BlockDecoder(letters);
  let count = 0;

  function split(block: Buffer): string[] {
    const text = decoder.decode(block, count + 1);
    const lines = text.replace(INVISIBLE, '').replace(OTHER_LINE_END, '\n').split('\n');
    if (!lines.at(-1)) lines.pop();
    const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
    if (long >= 0) throw tooLong(count + long + 1);
    count += lines.length;
    if (count > MAX_LINES) {
      throw new InputError(`it has more than the limit of ${figure(MAX_LINES)} lines`);
    }
    return lines;
  }

  let rest = Buffer.alloc(0);
  for await (const chunk of textBytes(source)) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = endOfLines(bytes);
    rest = bytes.subarray(end);
    yield split(bytes.subarray(0, end));
    if (rest.length > 4 * MAX_LINE_LENGTH) {
      // Binary data is the likelier cause, and the decoder names it.
      if (rest.includes(0)) decoder.decode(rest, count + 1);
      throw tooLong(count + 1);
    }
  }
  yield split(rest);
}
