import { compileLexicon } from '../../../src/lexicon/compile.ts';
import { checksum, CHECKSUM_AT, HEADER_AT, HEADER_LENGTH_AT } from '../../../src/lexicon/format.ts';
import { LexiconError, loadLexicon } from '../../../src/lexicon/load.ts';

const through = async (parts, transform) =>
  new Uint8Array(await new Response(new Blob(parts).stream().pipeThrough(transform)).arrayBuffer());

export const zip = (...parts) => through(parts, new CompressionStream('gzip'));
export const unzip = (bytes) => through([bytes], new DecompressionStream('gzip'));

export const fetchBytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());

export const lexiconOf = async (words, alphabet = 'is', labels = {}) =>
  loadLexicon(await compileLexicon(words, { alphabet, ...labels }));

/** The error that a promise rejects with. */
export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It was accepted.')),
    (error) => error,
  );

/** The code that the loader refuses the bytes with. */
export async function refusalOf(bytes) {
  const error = await failureOf(loadLexicon(bytes));
  if (error instanceof LexiconError) return error.code;
  throw error;
}

/** Makes the checksum of an unzipped file right again. */
export function resealed(file) {
  const view = new DataView(file.buffer);
  view.setInt32(CHECKSUM_AT, checksum(view));
  return file;
}

/** An unzipped file's header and streams, as `packFile` takes them. */
export function partsOf(file) {
  let at = HEADER_AT + new DataView(file.buffer).getUint32(HEADER_LENGTH_AT);
  const header = JSON.parse(new TextDecoder().decode(file.subarray(HEADER_AT, at)));
  return { header, streams: header.streams.map((length) => file.slice(at, (at += length))) };
}
