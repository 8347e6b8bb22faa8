import type { Spelling } from '../../lexicon/alphabets/spelling.ts';
import { wordsIn } from '../../lexicon/words-in.ts';
import type { Lexicon, WordKind } from '../../lexicon/lexicon.ts';
import { WordMatcher } from './word-matcher.ts';

/** What a build's inputs say of the words' kinds. A mark alone adds no word. */
export class Marks {
  readonly everyday: WordMatcher;
  readonly coarse: WordMatcher;
  /** Until an input tells everyday words from rare ones, all are everyday. */
  isGraded = false;

  constructor(alphabet: Spelling) {
    this.everyday = new WordMatcher(alphabet);
    this.coarse = new WordMatcher(alphabet);
  }

  /** Takes over a dictionary's marks of one kind. Gives their number. */
  copy(lexicon: Lexicon, kind: 'everyday' | 'coarse'): number {
    let count = 0;
    for (const word of wordsIn(lexicon.only(kind), lexicon.letters.upperCase)) {
      this[kind].words.add(word);
      count++;
    }
    return count;
  }

  /** Keeps all the marks of a dictionary whose words are taken. */
  inherit(lexicon: Lexicon): void {
    // Only with no marks do the everyday words have the whole graph's root.
    if (lexicon.only('everyday').root === lexicon.root) return;
    this.copy(lexicon, 'coarse');
    for (const word of lexicon.words()) {
      if (lexicon.kind(word) !== 'rare') continue;
      this.copy(lexicon, 'everyday');
      this.isGraded = true;
      return;
    }
  }

  kindOf(word: string): WordKind {
    if (this.coarse.has(word)) return 'coarse';
    return !this.isGraded || this.everyday.has(word) ? 'everyday' : 'rare';
  }
}
