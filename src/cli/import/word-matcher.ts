import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import type { Spelling } from '../../lexicon/alphabets/spelling.ts';
import { WordSet } from '../../lexicon/word-set.ts';
import { LineError } from '../errors.ts';
import { figure, quote } from '../terminal.ts';

// Every word is tried against every pattern, and each * multiplies the work.
const MAX_PATTERNS = 2000;
const MAX_STARS = 3;

const REGULAR_EXPRESSION = /\.[*+?]|^\^|\$$|\[.+\]|\\w/;

export interface Pattern {
  /** In capitals. */
  text: string;
  expression: RegExp;
}

/** An editor's list of words and of patterns, where * is any letters and ? is one. */
export class WordMatcher {
  readonly words: WordSet;
  readonly patterns: Pattern[] = [];
  private anyPattern?: RegExp;

  constructor(alphabet: Spelling) {
    this.words = new WordSet(alphabet);
  }

  /** False if the entry is no pattern of the alphabet's letters. */
  addPattern(entry: string, line: number): boolean {
    if (REGULAR_EXPRESSION.test(entry)) {
      const remedy = 'Write * for any letters, and ? for one';
      throw new LineError(line, `holds a regular expression, ${quote(entry)}. ${remedy}.`);
    }
    const text = toLetters(entry, this.words.alphabet).replace(/\*+/g, '*');
    const letters = text.replace(/[*?]/g, '');
    if (letters === text || !this.words.canHold(letters)) return false;
    if (text.split('*').length > MAX_STARS + 1) {
      throw new LineError(line, `has more than the limit of ${MAX_STARS} stars: ${quote(entry)}.`);
    }
    if (this.patterns.some((other) => other.text === text)) return true;
    if (this.patterns.length === MAX_PATTERNS) {
      throw new LineError(line, `passes the limit of ${figure(MAX_PATTERNS)} patterns.`);
    }
    const source = text.replaceAll('*', '.*').replaceAll('?', '.');
    this.patterns.push({ text, expression: new RegExp(`^${source}$`) });
    this.anyPattern = undefined;
    return true;
  }

  has(word: string): boolean {
    if (this.words.size && this.words.has(word)) return true;
    if (!this.patterns.length) return false;
    this.anyPattern ??= new RegExp(this.patterns.map((each) => each.expression.source).join('|'));
    return this.anyPattern.test(word);
  }
}
