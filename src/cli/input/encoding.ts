import { isAscii, isUtf8 } from 'node:buffer';
import { InputError, LineError } from '../errors.ts';
import type { Chunks } from './chunks.ts';
import type { Source } from './source.ts';

const SAVE_AS_TEXT = 'Save it as plain UTF-8 text.';
const UNPACK = 'Only zip and gzip are read, so unpack it first.';

const OTHER_FORMATS: [start: string, cause: string][] = [
  ['%PDF-', `this is a PDF. ${SAVE_AS_TEXT}`],
  ['{\\rtf', `this is rich text (RTF). ${SAVE_AS_TEXT}`],
  ['\xd0\xcf\x11\xe0', `this is a Word or Excel file. ${SAVE_AS_TEXT}`],
  ['\xff\xfe\0\0', `this is UTF-32. ${SAVE_AS_TEXT}`],
  ['\0\0\xfe\xff', `this is UTF-32. ${SAVE_AS_TEXT}`],
  ['BZh91AY', `this is a bzip2 archive. ${UNPACK}`],
  ['\xfd7zXZ', `this is an xz archive. ${UNPACK}`],
  ['7z\xbc\xaf', `this is a 7-Zip archive. ${UNPACK}`],
  ['Rar!\x1a', `this is a RAR archive. ${UNPACK}`],
  ['(\xb5/\xfd', `this is a Zstandard archive. ${UNPACK}`],
];

/** How UTF-8 spells an accented letter, composed or not. No windows-1252 word holds these. */
const UTF8_LETTER = /\xc3[\x80-\xbf]|\xcc[\x81\x88]/;

function utf16Order(head: string): string | undefined {
  if (head.startsWith('\xff\xfe')) return 'utf-16le';
  if (head.startsWith('\xfe\xff')) return 'utf-16be';
  // With no mark, it shows as a zero in every other byte.
  const zeros = [0, 0];
  for (let at = 0; at < head.length; at++) if (head[at] === '\0') zeros[at % 2]++;
  if (Math.max(...zeros) < head.length * 0.35 || Math.min(...zeros) > head.length * 0.02) return;
  return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
}

async function* fromUtf16(chunks: Chunks, order: string): Chunks {
  const decoder = new TextDecoder(order);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/** The bytes of a text file, with UTF-16 turned into UTF-8. Refuses well-known other formats. */
export function textBytes({ head, chunks }: Source): Chunks {
  const other = OTHER_FORMATS.find(([start]) => head.startsWith(start));
  if (other) throw new InputError(other[1]);
  if (head.startsWith('ustar\0', 257) || head.startsWith('ustar  \0', 257)) {
    throw new InputError(`this is a tar archive. ${UNPACK}`);
  }
  const order = utf16Order(head);
  return order ? fromUtf16(chunks, order) : chunks;
}

/** Decodes a file's blocks of whole lines as UTF-8 or as windows-1252, but never as both. */
export class BlockDecoder {
  private sawUtf8 = false;
  private firstLegacyLine = 0;
  private readonly mayBeLegacy: boolean;

  /** A language with letters that windows-1252 lacks has other code pages, which can't be told apart. */
  constructor(letters = '') {
    this.mayBeLegacy = /^[a-zß-ÿœšž]*$/.test(letters);
  }

  decode(block: Buffer, firstLine: number): string {
    const lineWhere = (isWanted: (line: Buffer) => boolean): number =>
      firstLine +
      block
        .toString('latin1')
        .split(/\r\n|[\r\n]/)
        .findIndex((line) => isWanted(Buffer.from(line, 'latin1')));

    if (block.includes(0)) {
      const line = lineWhere((bytes) => bytes.includes(0));
      throw new LineError(line, 'holds binary data: this is not a text file.');
    }
    if (isAscii(block)) return block.toString('latin1');
    const isLegacy = !isUtf8(block);
    if (isLegacy) this.firstLegacyLine ||= lineWhere((bytes) => !isUtf8(bytes));
    if (isLegacy && !this.mayBeLegacy) {
      throw new LineError(this.firstLegacyLine, `is not UTF-8. ${SAVE_AS_TEXT}`);
    }
    this.sawUtf8 ||= !isLegacy || UTF8_LETTER.test(block.toString('latin1'));
    if (this.sawUtf8 && this.firstLegacyLine) {
      const cause = `is not UTF-8, though other lines are. ${SAVE_AS_TEXT}`;
      throw new LineError(this.firstLegacyLine, cause);
    }
    if (!isLegacy) return block.toString();
    // Without `stream`, some releases of Node decode this as Latin-1 and lose the curly quotes.
    const text = block.subarray(block.toString('latin1', 0, 3) === '\xef\xbb\xbf' ? 3 : 0);
    return new TextDecoder('windows-1252').decode(text, { stream: true });
  }
}
