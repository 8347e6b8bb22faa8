import { createReadStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../errors.ts';
import { report } from '../terminal.ts';
import { checkSize, collect, limited, peek, type Chunks } from './chunks.ts';
import { unzipLargest } from './zip.ts';

export const MAX_ZIP_BYTES = 200e6;
const HEAD_BYTES = 512;

export interface Source {
  /** The first bytes, as Latin-1 text. */
  head: string;
  chunks: Chunks;
  /** If it came from a zip archive: the names of the data files there, this one first. */
  zipped: string[];
}

async function sourceOf(bytes: Chunks, limit: number, zipped: string[] = []): Promise<Source> {
  const isEnough = (read: Uint8Array[]): boolean => Buffer.concat(read).length >= HEAD_BYTES;
  const [read, chunks] = await peek(limited(bytes, limit), isEnough);
  return { head: Buffer.concat(read).toString('latin1', 0, HEAD_BYTES), chunks, zipped };
}

/** Takes bytes out of a zip archive or gzip, if they are in one. */
export async function unpack(bytes: Chunks, limit: number): Promise<Source> {
  let source = await sourceOf(bytes, limit);
  if (source.head.startsWith('PK\x03\x04')) {
    const { chunks, names } = await unzipLargest(
      await collect(source.chunks, MAX_ZIP_BYTES),
      limit,
    );
    source = await sourceOf(chunks, limit, names);
  }
  if (!source.head.startsWith('\x1f\x8b')) return source;
  // An error in either stream reaches whoever reads the last, so the callback has nothing to do.
  const gunzipped = pipeline(source.chunks, createGunzip(), () => {});
  return sourceOf(gunzipped, limit, source.zipped);
}

let isStandardInputOpen = false;

/** A file's bytes, or standard input's for `-`, unpacked. */
export async function openSource(path: string, limit: number): Promise<Source> {
  if (path !== '-') {
    checkSize(statSync(path).size, limit);
    return unpack(createReadStream(path), limit);
  }
  if (isStandardInputOpen) throw new InputError('it can be read only once');
  isStandardInputOpen = true;
  if (process.stdin.isTTY) report(['Reading standard input. End it with Ctrl+D.']);
  return unpack(process.stdin, limit);
}

/** An input that was refused part-way must not keep the command waiting for its end. */
export function closeStandardInput(): void {
  if (isStandardInputOpen) process.stdin.destroy();
}
