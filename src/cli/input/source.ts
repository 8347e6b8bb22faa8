import { createReadStream, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../errors.ts';
import { report } from '../terminal.ts';
import { checkSize, collect, limited, peek, type Chunks } from './chunks.ts';
import { unzipLargest } from './zip.ts';

const MAX_ZIP_BYTES = 200e6;
const MAX_WRAPPINGS = 3;
const HEAD_BYTES = 512;
const CHUNK_BYTES = 256 * 1024;

export interface Source {
  /** The first bytes, as Latin-1 text. */
  head: string;
  chunks: Chunks;
  /** If it came from a zip archive: the names of the files of data there, this one first. */
  zipped: string[];
}

let isStandardInputRead = false;

function openRaw(path: string, limit: number): Chunks {
  if (path !== '-') {
    checkSize(statSync(path).size, limit);
    return createReadStream(path, { highWaterMark: CHUNK_BYTES });
  }
  if (isStandardInputRead) throw new InputError('it can be read only once');
  isStandardInputRead = true;
  if (process.stdin.isTTY) report(['Reading standard input. End it with Ctrl+D.']);
  return process.stdin;
}

/** An input that was refused part-way must not keep the command waiting for its end. */
export function releaseStandardInput(): void {
  if (isStandardInputRead) process.stdin.destroy();
}

// An error in either stream reaches whoever reads the last.
const gunzipped = (chunks: Chunks): Chunks =>
  pipeline(chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});

/** A file's bytes, or standard input's for `-`, taken out of any gzip or zip around them. */
export async function openSource(path: string, limit: number): Promise<Source> {
  let wrapped = openRaw(path, limit);
  let zipped: string[] = [];
  for (let wrappings = 0; wrappings <= MAX_WRAPPINGS; wrappings++) {
    const [start, chunks] = await peek(limited(wrapped, limit), HEAD_BYTES);
    const head = start.toString('latin1', 0, HEAD_BYTES);
    if (head.startsWith('\x1f\x8b')) {
      wrapped = gunzipped(chunks);
    } else if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) {
      const { pieces, names } = unzipLargest(await collect(chunks, MAX_ZIP_BYTES), limit);
      wrapped = Readable.from(pieces.flatMap(inChunks));
      zipped = names;
    } else {
      return { head, chunks, zipped };
    }
  }
  throw new InputError(`it is packed more than ${MAX_WRAPPINGS} times over`);
}

export const inChunks = (bytes: Buffer): Buffer[] =>
  Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, i) =>
    bytes.subarray(i * CHUNK_BYTES, (i + 1) * CHUNK_BYTES),
  );
