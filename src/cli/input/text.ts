import type { Option } from '../command.ts';
import { InputError, LineError } from '../errors.ts';
import { figure, quote } from '../terminal.ts';
import type { Source } from './source.ts';

const MAX_LINES = 25e6;
export const MAX_LINE_LENGTH = 10_000;

/** A CR at the end of the text so far may be half of a CR LF. */
const LINE_END = /\r\n|\r(?!$)|[\n\u2028\u2029]/;
/** Byte order marks, soft hyphens, zero-width and direction marks, and DOS's end of file. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\ufeff\xad\u200b-\u200f\u202a-\u202e\u2060\x1a]/g;
const BYTE_ORDER_MARKS = {
  'utf-8': '\xef\xbb\xbf',
  'utf-16le': '\xff\xfe',
  'utf-16be': '\xfe\xff',
};

export const ENCODING_OPTION: Option = {
  value: 'NAME',
  help: 'The encoding of text files, such as windows-1252 (default: utf-8)',
};

export function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    throw new InputError(`the encoding ${quote(encoding)} is not known`, { cause });
  }
}

/** A file's text, in pieces. As on the web, a byte order mark overrules the given encoding. */
export async function* readText({ head, chunks }: Source, given = 'utf-8'): AsyncIterable<string> {
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => head.startsWith(mark));
  const decoder = decoderFor(marked?.[0] ?? given);
  const notText = (example: string): InputError =>
    new InputError(
      `it is not ${decoder.encoding.toUpperCase()} text. Save it as plain text in UTF-8, ` +
        `or name its encoding, such as --encoding ${example}.`,
    );
  try {
    for await (const chunk of chunks) {
      const text = decoder.decode(chunk, { stream: true });
      if (text.includes('\0')) throw notText('utf-16le');
      yield text;
    }
    yield decoder.decode();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? notText('windows-1252') : error;
  }
}

/** A text file's lines, many at a time, because BÍN has millions. */
export async function* readLines(source: Source, encoding?: string): AsyncIterable<string[]> {
  let count = 0;
  let unfinished = '';
  for await (const text of readText(source, encoding)) {
    const lines = (unfinished + text.replace(INVISIBLE, '')).split(LINE_END);
    const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
    if (long >= 0) {
      const cause = `is over ${figure(MAX_LINE_LENGTH)} characters long. Put one word on each line.`;
      throw new LineError(count + long + 1, cause);
    }
    unfinished = lines.pop() ?? '';
    count += lines.length;
    if (count > MAX_LINES) {
      throw new InputError(`it has more than the limit of ${figure(MAX_LINES)} lines`);
    }
    yield lines;
  }
  if (unfinished) yield [unfinished.trimEnd()];
}
