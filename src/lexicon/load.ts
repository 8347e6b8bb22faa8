import { ALPHABETS, toLetters } from '../model/alphabets.ts';
import { endsWord, follow } from './graph.ts';
import type { Lexicon } from './lexicon.ts';

export type LexiconFault = 'not-a-lexicon' | 'damaged' | 'too-new' | 'too-large';

export class LexiconError extends Error {
  declare code: LexiconFault;
  constructor(code: LexiconFault, message: string) {
    super(message);
    this.code = code;
  }
}

export async function loadLexicon(bytes: Uint8Array): Promise<Lexicon> {
  let stream = new Blob([bytes as BlobPart]).stream();
  if (bytes[0] === 0x1f) stream = stream.pipeThrough(new DecompressionStream('gzip'));
  const stored = (await new Response(stream).json().catch(() => {
    throw new LexiconError('not-a-lexicon', 'This is not a dictionary file.');
  })) as Lexicon;
  const graph = Int32Array.from(stored.graph);
  const letters = ALPHABETS[stored.alphabet];
  function* wordsAfter(edge: number, start: string): Iterable<string> {
    if (endsWord(edge)) yield start;
    for (let letter = 0; letter < letters.length; letter++) {
      const next = follow(graph, edge, letter);
      if (next) yield* wordsAfter(next, start + letters[letter]);
    }
  }
  return {
    ...stored,
    graph,
    has(word) {
      let edge = stored.root;
      for (const letter of toLetters(word)) {
        const number = letters.indexOf(letter);
        edge = number < 0 ? 0 : follow(graph, edge, number);
      }
      return endsWord(edge);
    },
    words: () => wordsAfter(stored.root, ''),
  };
}
