import { createHash } from 'node:crypto';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { crc32 } from '../../lexicon/gzip.ts';
import { InputError } from '../errors.ts';
import { checkSize, collect, type Chunks } from './chunks.ts';

const MAX_CHECKSUM_BYTES = 1e6;

const OFFICE_PART = /^(\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/;
/** Folders, and what comes along with the data: macOS's hidden files, checksums and notices. */
const NOT_DATA =
  /\/$|^__MACOSX\/|(^|\/)(\.|readme|licen[cs]e|copying)[^/]*$|\.(sha\d*|md5)(sum)?$/i;
const CHECKSUM_FILE = /^(?!__MACOSX\/).*\.sha256(sum)?$/i;

function damaged(cause?: unknown): never {
  throw new InputError('the zip archive is damaged or cut short', { cause });
}

/** An entry's bytes, checked against its CRC, which yauzl does not do, and any .sha256sum file. */
async function* readEntry(zip: ZipFile, entry: Entry, checksumFile?: Entry): Chunks {
  if (!entry.canDecodeFileData()) {
    const how = entry.isEncrypted() ? 'needs a password' : 'is packed in an unusual way';
    throw new InputError(`${entry.fileName} in the zip archive ${how}. Unzip it first.`);
  }
  const sha256 = createHash('sha256');
  let crc = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      crc = crc32(chunk, crc);
      sha256.update(chunk);
      yield chunk;
    }
  } catch (error) {
    damaged(error);
  }
  if (crc >>> 0 !== entry.crc32) damaged();
  const sums = checksumFile && (await collect(readEntry(zip, checksumFile), MAX_CHECKSUM_BYTES));
  if (sums && !sums.toString().toLowerCase().includes(sha256.digest('hex'))) {
    throw new InputError('its data does not match the SHA-256 checksum that came with it');
  }
}

/** The bytes of an archive's largest file, and the names of its data files, that one first. */
export async function unzipLargest(
  bytes: Buffer,
  limit: number,
): Promise<{ chunks: Chunks; names: string[] }> {
  const zip = await fromBufferPromise(bytes, { validateEntrySizes: false }).catch(damaged);
  const entries: Entry[] = [];
  try {
    for await (const entry of zip.eachEntry()) entries.push(entry);
  } catch (error) {
    damaged(error);
  }
  if (entries.some(({ fileName }) => OFFICE_PART.test(fileName))) {
    throw new InputError('this is a spreadsheet or a document. Save it as CSV or plain text.');
  }
  const files = entries.filter(({ fileName }) => !NOT_DATA.test(fileName));
  const [largest] = files.sort((a, b) => b.uncompressedSize - a.uncompressedSize);
  if (!largest) throw new InputError('the zip archive holds no data file');
  checkSize(largest.uncompressedSize, limit);
  const checksumFile = entries.find(({ fileName }) => CHECKSUM_FILE.test(fileName));
  return {
    chunks: readEntry(zip, largest, checksumFile),
    names: files.map(({ fileName }) => fileName),
  };
}
