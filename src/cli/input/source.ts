import { createReadStream, statSync } from 'node:fs';
import { InputError } from '../errors.ts';
import { report } from '../terminal.ts';
import { checkSize, CHUNK_BYTES, collect, gunzip, limited, peek, type Chunks } from './chunks.ts';
import { isZip, unzipLargest } from './zip.ts';

export const MAX_ZIP_BYTES = 200e6;
const MAX_WRAPPINGS = 3;
const HEAD_BYTES = 512;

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

/** Takes bytes out of any gzip or zip around them. */
export async function unpack(packed: Chunks, limit: number): Promise<Source> {
  let wrapped = packed;
  let zipped: string[] = [];
  for (let wrappings = 0; wrappings <= MAX_WRAPPINGS; wrappings++) {
    const [start, chunks] = await peek(limited(wrapped, limit), HEAD_BYTES);
    const head = start.toString('latin1', 0, HEAD_BYTES);
    if (head.startsWith('\x1f\x8b')) {
      wrapped = gunzip(chunks);
    } else if (isZip(head)) {
      const unzipped = await unzipLargest(await collect(chunks, MAX_ZIP_BYTES), limit);
      wrapped = unzipped.chunks;
      zipped = unzipped.names;
    } else {
      return { head, chunks, zipped };
    }
  }
  throw new InputError(`it is packed more than ${MAX_WRAPPINGS} times over`);
}

/** A file's bytes, or standard input's for `-`, unpacked. */
export const openSource = async (path: string, limit: number): Promise<Source> =>
  unpack(openRaw(path, limit), limit);
