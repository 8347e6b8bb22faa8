import { crc32 } from '../../lexicon/gzip.ts';
import { InputError } from '../errors.ts';
import { checkSize } from './chunks.ts';

const STORED = 0;
const DEFLATED = 8;
const SEE_ZIP64 = 0xffffffff;
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 255]);

const OFFICE_PART = /^(\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/;
/** Folders, and what comes along with the data: macOS's leavings, checksums and notices. */
const NOT_DATA =
  /\/$|^__MACOSX\/|(^|\/)(\.|readme|licen[cs]e|copying)[^/]*$|\.(sha\d*|md5)(sum)?$/i;

interface Entry {
  name: string;
  isEncrypted: boolean;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  headerAt: number;
}

export interface Unzipped {
  /** The largest file: its bytes, or a gzip stream of them. */
  pieces: Buffer[];
  /** The names of the files that may hold data, that one first. */
  names: string[];
}

const damaged = (): InputError => new InputError('the zip archive is damaged or cut short');

function widenEntry(entry: Entry, extras: Buffer): Entry {
  for (let at = 0; at + 4 <= extras.length; at += 4 + extras.readUInt16LE(at + 2)) {
    if (extras.readUInt16LE(at) !== 1) continue;
    (['size', 'packedSize', 'headerAt'] as const)
      .filter((field) => entry[field] === SEE_ZIP64)
      .forEach((field, i) => (entry[field] = Number(extras.readBigUInt64LE(at + 4 + 8 * i))));
  }
  return entry;
}

function readDirectory(zip: Buffer): Entry[] {
  const end = zip.lastIndexOf('PK\x05\x06');
  if (end < 0) throw damaged();
  let at = zip.readUInt32LE(end + 16);
  if (at === SEE_ZIP64) at = Number(zip.readBigUInt64LE(zip.lastIndexOf('PK\x06\x06', end) + 48));
  const entries: Entry[] = [];
  while (zip.toString('latin1', at, at + 4) === 'PK\x01\x02') {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extrasEnd = nameEnd + zip.readUInt16LE(at + 30);
    const entry = {
      name: zip.toString('utf8', at + 46, nameEnd),
      isEncrypted: (zip.readUInt16LE(at + 8) & 1) === 1,
      method: zip.readUInt16LE(at + 10),
      crc: zip.readInt32LE(at + 16),
      packedSize: zip.readUInt32LE(at + 20),
      size: zip.readUInt32LE(at + 24),
      headerAt: zip.readUInt32LE(at + 42),
    };
    entries.push(widenEntry(entry, zip.subarray(nameEnd, extrasEnd)));
    at = extrasEnd + zip.readUInt16LE(at + 32);
  }
  if (zip.toString('latin1', at, at + 2) !== 'PK') throw damaged();
  return entries;
}

function piecesOf(zip: Buffer, entry: Entry): Buffer[] {
  const { name, isEncrypted, method, crc, size, packedSize, headerAt } = entry;
  if (isEncrypted || (method !== STORED && method !== DEFLATED)) {
    const how = isEncrypted ? 'needs a password' : 'is packed in an unusual way';
    throw new InputError(`${name} in the zip archive ${how}. Unzip it first.`);
  }
  const start = headerAt + 30 + zip.readUInt16LE(headerAt + 26) + zip.readUInt16LE(headerAt + 28);
  const data = zip.subarray(start, start + packedSize);
  if (method === STORED) {
    if (crc32(data) !== crc) throw damaged();
    return [data];
  }
  // Dressed as gzip, the entry has its checksum and size checked by zlib.
  const trailer = Buffer.alloc(8);
  trailer.writeInt32LE(crc);
  trailer.writeUInt32LE(size, 4);
  return [GZIP_HEADER, data, trailer];
}

export function unzipLargest(zip: Buffer, limit: number): Unzipped {
  try {
    const entries = readDirectory(zip);
    if (entries.some(({ name }) => OFFICE_PART.test(name))) {
      throw new InputError('this is a spreadsheet or a document. Save it as CSV or plain text.');
    }
    const files = entries.filter(({ name }) => !NOT_DATA.test(name));
    const [largest] = files.sort((a, b) => b.size - a.size);
    if (!largest) throw new InputError('the zip archive holds no file of data');
    checkSize(largest.size, limit);
    return { pieces: piecesOf(zip, largest), names: files.map(({ name }) => name) };
  } catch (error) {
    // An offset that points outside the archive.
    throw error instanceof RangeError ? damaged() : error;
  }
}
