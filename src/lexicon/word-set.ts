import type { Spelling } from './alphabets/spelling.ts';
import { LexiconError } from './error.ts';
import { MAX_WORD_LENGTH, MAX_WORDS } from './format.ts';
import { RunPool } from './run-pool.ts';

const END = 0;
const FEW_WORDS = 12;

/** A compact set of words, each given in capitals and composed. */
export class WordSet {
  readonly alphabet: Spelling;
  /** The length of the longest word. */
  longest = 0;
  // A word is its letters' numbers plus one, then END.
  private readonly pool = new RunPool((length) => new Uint8Array(length));
  private readonly run = new Uint8Array(MAX_WORD_LENGTH + 1);
  private readonly cellOfCharacter = new Uint8Array(0x10000);

  constructor(alphabet: Spelling) {
    this.alphabet = alphabet;
    [...alphabet.upperCase].forEach((letter, number) => {
      this.cellOfCharacter[letter.charCodeAt(0)] = number + 1;
    });
  }

  get size(): number {
    return this.pool.size;
  }

  /** Whether the text is 1 to `MAX_WORD_LENGTH` letters of the alphabet. */
  canHold(word: string): boolean {
    if (!word || word.length > MAX_WORD_LENGTH) return false;
    for (let i = 0; i < word.length; i++) {
      this.run[i] = this.cellOfCharacter[word.charCodeAt(i)];
      if (this.run[i] === END) return false;
    }
    this.run[word.length] = END;
    return true;
  }

  has(word: string): boolean {
    return this.canHold(word) && this.pool.has(this.run, word.length + 1);
  }

  /** False, with nothing added, for a word that it cannot hold. */
  add(word: string): boolean {
    if (!this.canHold(word)) return false;
    this.pool.intern(this.run, word.length + 1);
    this.longest = Math.max(this.longest, word.length);
    if (this.size > MAX_WORDS) {
      const limit = MAX_WORDS.toLocaleString('en');
      throw new LexiconError('too-large', `A dictionary holds at most ${limit} words.`);
    }
    return true;
  }

  /** The words in the order they came. */
  *[Symbol.iterator](): Iterator<string> {
    const letters = this.alphabet.upperCase;
    let word = '';
    for (let at = 0; at < this.pool.length; at++) {
      const cell = this.pool.cells[at];
      if (cell === END) yield word;
      word = cell === END ? '' : word + letters[cell - 1];
    }
  }

  /** Visits each word in the alphabet's order, as letter numbers in a buffer that is reused. */
  forEachSorted(visit: (letters: Uint8Array, length: number) => void): void {
    const { cells } = this.pool;
    const starts = new Int32Array(this.size);
    for (let at = 0, word = 1; word < starts.length; at++) {
      if (cells[at] === END) starts[word++] = at + 1;
    }
    sortWords(cells, starts);
    const letters = new Uint8Array(MAX_WORD_LENGTH);
    for (const start of starts) {
      let length = 0;
      for (; cells[start + length] !== END; length++) letters[length] = cells[start + length] - 1;
      visit(letters, length);
    }
  }
}

/** A radix sort, so that time grows in step with the input. The words must be distinct. */
function sortWords(cells: Uint8Array, starts: Int32Array): void {
  const spare = new Int32Array(starts.length);

  function isBefore(a: number, b: number): boolean {
    for (; cells[a] === cells[b]; a++) b++;
    return cells[a] < cells[b];
  }

  function sortFew(from: number, to: number, depth: number): void {
    for (let next = from + 1; next < to; next++) {
      const start = starts[next];
      let at = next;
      for (; at > from && isBefore(start + depth, starts[at - 1] + depth); at--) {
        starts[at] = starts[at - 1];
      }
      starts[at] = start;
    }
  }

  function sort(from: number, to: number, depth: number): void {
    if (to - from <= FEW_WORDS) return sortFew(from, to, depth);
    // For each letter: first its count, then where its next word goes, and so at last its end.
    const bounds = new Array<number>(33).fill(0);
    for (let at = from; at < to; at++) bounds[cells[starts[at] + depth]]++;
    for (let cell = 0, sum = from; cell < bounds.length; cell++) {
      const count = bounds[cell];
      bounds[cell] = sum;
      sum += count;
    }
    for (let at = from; at < to; at++) spare[bounds[cells[starts[at] + depth]]++] = starts[at];
    starts.set(spare.subarray(from, to), from);
    for (let cell = 1; cell < bounds.length; cell++)
      sort(bounds[cell - 1], bounds[cell], depth + 1);
  }

  sort(0, starts.length, 0);
}
