// Hunspell takes flags as bytes even in a UTF-8 file, and some dictionaries rely on that. So lines
// are held as Latin-1, a character for each byte, and only their words are decoded.
import { isUtf8 } from 'node:buffer';
import { InputError, LineError } from '../errors.ts';
import { quote } from '../terminal.ts';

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

function decoderNamed(encoding: string): TextDecoder {
  const label = encoding.replace(/^microsoft-/i, '').replace(/^TIS620.*/i, 'tis-620');
  try {
    return new TextDecoder(label, { fatal: true });
  } catch (cause) {
    const remedy = 'Convert both files to UTF-8, and write SET UTF-8.';
    throw new InputError(`the encoding ${quote(encoding)} is not known. ${remedy}`, { cause });
  }
}

/** A file that is valid UTF-8 has been saved so by an editor, whatever `SET` still says. */
export function decoderFor(file: Buffer, encoding: string): Decode {
  const declared = decoderNamed(encoding);
  const isValidUtf8 = isUtf8(file);
  return (bytes, line) => {
    if (!HIGH_BYTE.test(bytes)) return bytes;
    if (isValidUtf8) return fromUtf8(bytes);
    try {
      return declared.decode(Buffer.from(bytes, 'latin1'));
    } catch {
      throw new LineError(line, `is not in ${encoding}, the encoding that SET names.`);
    }
  };
}

export const reversed = (text: string): string => [...text].reverse().join('');
