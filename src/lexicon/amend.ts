import { collectWords, compileWordSet } from './compile.ts';
import type { Amendments, Lexicon } from './lexicon.ts';
import { Marks } from './marks.ts';
import { WordSet } from './word-set.ts';

/** A dictionary's earlier amendments with the new ones, as far as they hold for its new words. */
export const allAmendments = (
  { amendments: { add, block } }: Lexicon,
  added: Iterable<string>,
  blocked: Iterable<string>,
  words: WordSet,
): Amendments => ({
  add: [...new Set([...add, ...added])].filter((word) => words.has(word)).sort(),
  block: [...new Set([...block, ...blocked])].filter((word) => !words.has(word)).sort(),
});

/**
 * The bytes of a dictionary with words added and blocked. It keeps its name, credit, deals and
 * marks. Throws a RangeError that names any word that its alphabet cannot spell.
 */
export function amendLexicon(
  lexicon: Lexicon,
  { add = [], block = [] }: Partial<Amendments>,
): Uint8Array {
  const { name, credit, letters } = lexicon;
  const added = collectWords(add, letters);
  const blocked = collectWords(block, letters);
  const words = new WordSet(letters);
  for (const list of [lexicon.words(), added]) {
    for (const word of list) if (!blocked.has(word)) words.add(word);
  }
  const marks = new Marks();
  marks.inherit(lexicon);
  marks.added.push(added);
  const amendments = allAmendments(lexicon, added, blocked, words);
  return compileWordSet(words, letters, { name, credit, amendments }, marks);
}
