import { ALPHABETS, toLetters, type AlphabetName } from '../model/alphabets.ts';
import { digest } from '../model/random.ts';
import { buildGraph } from './build-graph.ts';

export interface CompileOptions {
  alphabet: AlphabetName;
  name?: string;
  credit?: string;
}

export async function compileLexicon(
  words: Iterable<string>,
  { alphabet, name = 'custom', credit = '' }: CompileOptions,
): Promise<Uint8Array> {
  const letters = ALPHABETS[alphabet];
  const keys = new Set<string>();
  for (const word of words) {
    const numbers = [...toLetters(word)].map((letter) => letters.indexOf(letter));
    if (numbers.includes(-1)) throw new Error(`"${word}" is not in the alphabet "${alphabet}".`);
    keys.add(String.fromCharCode(...numbers));
  }
  const sorted = [...keys].sort();
  const { graph, root } = buildGraph(sorted.map((key) => [...key].map((c) => c.charCodeAt(0))));
  const edition = digest(sorted.join(' ')).slice(0, 16);
  const text = JSON.stringify({
    name,
    alphabet,
    credit,
    edition,
    size: keys.size,
    root,
    graph: [...graph],
  });
  const zipped = new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(zipped).arrayBuffer());
}
