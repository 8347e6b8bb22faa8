import { Readable } from 'node:stream';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { crc32 } from '../../lexicon/gzip.ts';
import { InputError } from '../errors.ts';
import { checkSize, collect, gunzip, inChunks, type Chunks } from './chunks.ts';

const STORED = 0;
const DEFLATED = 8;
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 255]);
const MAX_CHECKSUM_BYTES = 1e6;

const OFFICE_PART = /^(\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/;
/** Folders, and what comes along with the data: macOS's leavings, checksums and notices. */
const NOT_DATA =
  /\/$|^__MACOSX\/|(^|\/)(\.|readme|licen[cs]e|copying)[^/]*$|\.(sha\d*|md5)(sum)?$/i;
const CHECKSUM_FILE = /^(?!__MACOSX\/).*\.sha256(sum)?$/i;

export interface Unzipped {
  /** The bytes of the largest file. */
  chunks: Chunks;
  /** The names of the files that may hold data, that one first. */
  names: string[];
  /** The text of the archive's .sha256sum file, if it has one. */
  readChecksumFile(): Promise<string | undefined>;
}

export const isZip = (head: string): boolean =>
  head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06');

const damaged = (cause?: unknown): InputError =>
  new InputError('the zip archive is damaged or cut short', { cause });

const streamOf = (pieces: Buffer[]): Chunks => Readable.from(pieces.flatMap(inChunks));

/** yauzl checks no CRC, so it only finds the entry's bytes. */
async function unpackEntry(bytes: Buffer, zip: ZipFile, entry: Entry): Promise<Chunks> {
  if (!entry.canDecodeFileData()) {
    const how = entry.isEncrypted() ? 'needs a password' : 'is packed in an unusual way';
    throw new InputError(`${entry.fileName} in the zip archive ${how}. Unzip it first.`);
  }
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const data = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  if (entry.compressionMethod === STORED) {
    if (crc32(data) >>> 0 !== entry.crc32) throw damaged();
    return streamOf([data]);
  }
  // With gzip's header and trailer around it, the entry has its CRC and size checked by zlib.
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(entry.crc32);
  trailer.writeUInt32LE(entry.uncompressedSize, 4);
  return gunzip(streamOf([GZIP_HEADER, data, trailer]));
}

export async function unzipLargest(bytes: Buffer, limit: number): Promise<Unzipped> {
  try {
    const zip = await fromBufferPromise(bytes, { validateEntrySizes: false });
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    if (entries.some(({ fileName }) => OFFICE_PART.test(fileName))) {
      throw new InputError('this is a spreadsheet or a document. Save it as CSV or plain text.');
    }
    const files = entries.filter(({ fileName }) => !NOT_DATA.test(fileName));
    const [largest] = files.sort((a, b) => b.uncompressedSize - a.uncompressedSize);
    if (!largest) throw new InputError('the zip archive holds no file of data');
    checkSize(largest.uncompressedSize, limit);
    return {
      chunks: await unpackEntry(bytes, zip, largest),
      names: files.map(({ fileName }) => fileName),
      async readChecksumFile() {
        const entry = entries.find(({ fileName }) => CHECKSUM_FILE.test(fileName));
        if (!entry) return undefined;
        return (await collect(await unpackEntry(bytes, zip, entry), MAX_CHECKSUM_BYTES)).toString();
      },
    };
  } catch (error) {
    throw error instanceof InputError ? error : damaged(error);
  }
}
