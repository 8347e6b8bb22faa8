import type { Lexicon } from '../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../src/lexicon/load.ts';

export const bytesOf = async (source: Blob | Response): Promise<Uint8Array> =>
  new Uint8Array(await source.arrayBuffer());

export async function fetchLexicon(url: string): Promise<Lexicon> {
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return loadLexicon(await bytesOf(response));
}
