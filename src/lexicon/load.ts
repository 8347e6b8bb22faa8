import type { RootedGraph } from './graph.ts';
import { splitByKind, type GraphsByKind } from './kinds.ts';
import type { Lexicon } from './lexicon.ts';
import { createLookUp, readLexiconFile, type LexiconFile } from './read.ts';
import { wordsIn } from './words-in.ts';

export { LexiconError, type LexiconErrorCode } from './error.ts';

/** Adds the kinds and the list of words. They are apart so that a game can start without their code. */
export function completeLexicon({ lexicon, codedKinds }: LexiconFile): Lexicon {
  const { letters, size, has } = lexicon;
  let byKind: GraphsByKind | undefined;

  function only(kind: keyof GraphsByKind): RootedGraph {
    byKind ??= splitByKind(lexicon, size, codedKinds);
    return byKind[kind];
  }

  return {
    ...lexicon,
    only,
    kind(word) {
      if (!has(word)) return undefined;
      if (createLookUp(only('everyday'), letters)(word)) return 'everyday';
      return createLookUp(only('coarse'), letters)(word) ? 'coarse' : 'rare';
    },
    words: () => wordsIn(lexicon, letters.upperCase),
  };
}

/** Reads a .lex file, zipped or not. Rejects with a `LexiconError`. */
export const loadLexicon = async (bytes: Uint8Array): Promise<Lexicon> =>
  completeLexicon(await readLexiconFile(bytes));
