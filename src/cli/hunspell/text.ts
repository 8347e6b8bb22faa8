// Hunspell takes flags as bytes even in a UTF-8 file, and some dictionaries rely on that. So lines
// are held as Latin-1, a character for each byte, and only their words are decoded.
import { LineError } from '../errors.ts';
import { decoderFor } from '../input/text.ts';

/** Turns bytes, held as Latin-1, into text. */
export type Decode = (bytes: string, line: number) => string;

const HIGH_BYTE = /[\x80-\xff]/;

export const linesOf = (file: Buffer): string[] =>
  file
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .split(/\r\n|[\r\n]/);

/** `\s` would also split at the byte A0, which is half of à in UTF-8. */
export const fieldsOf = (line: string): string[] => line.match(/[^ \t]+/g) ?? [];

export const fromUtf8 = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

/** `encoding` is what the .aff declares with SET. */
export function wordDecoder(encoding: string): Decode {
  const decoder = decoderFor(encoding.replace(/^microsoft-/i, '').replace(/^TIS620.*/i, 'tis-620'));
  return (bytes, line) => {
    try {
      return HIGH_BYTE.test(bytes) ? decoder.decode(Buffer.from(bytes, 'latin1')) : bytes;
    } catch {
      throw new LineError(line, `is not in ${encoding}, the encoding that SET names.`);
    }
  };
}

export const reversed = (text: string): string => [...text].reverse().join('');
