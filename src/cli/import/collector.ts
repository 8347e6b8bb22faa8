import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import { withoutAccents } from '../../lexicon/alphabets/spelling.ts';
import type { Marks } from '../../lexicon/marks.ts';
import type { Lengths } from '../../lexicon/shipped.ts';
import type { WordSet } from '../../lexicon/word-set.ts';
import { LineError } from '../errors.ts';
import { figure, quote } from '../terminal.ts';
import type { Blocklist } from './blocklist.ts';
import type { WordMatcher } from './word-matcher.ts';

/** What a wrong encoding leaves in a word. */
const GARBLED = /[\ufffd\x80-\x9f‡]|Ã[\xa0-\xbf]/;
const WRONG_ENCODING = 'garbled by a wrong encoding';
/** A list gathered from the web has a few such entries. More mean that its own words are hurt. */
const MAX_GARBLED_SHARE = 0.01;

export const OUTSIDE_ALPHABET = 'with a character outside the alphabet';
export const BLOCKED = 'blocked';
export const NAMES = 'capitalised names';

/** How many entries had something in common, and the first of them. */
export interface Tally {
  count: number;
  text: string;
  /** 0 where the input has no lines. */
  line: number;
}

export const exampleOf = ({ text, line }: Tally): string =>
  quote(text) + (line ? ` on line ${line}` : '');

export interface CollectorOptions extends Lengths {
  blocklist?: Blocklist;
  marks?: Marks;
  /** Where the words go that the input itself marks. */
  marked?: Record<'coarse' | 'obscene', WordSet>;
  /** Also gets each word that is kept. */
  added?: WordSet;
  /** Where the patterns go, if the input is a list that may hold them. */
  matcher?: WordMatcher;
}

/** Takes one input's entries into a set of words, and keeps account of those that it drops. */
export class Collector {
  readonly words: WordSet;
  readonly options: CollectorOptions;
  readonly dropped = new Map<string, Tally>();
  readonly notes: string[] = [];
  readonly tooShort: string;
  readonly tooLong: string;
  /** Entries that are words, new to the set or not. */
  kept = 0;
  patterns = 0;
  /** The first entry that was dropped only for its accents. */
  foldable?: string;
  /** Lines that are no entries: blank ones, comments, titles and repeated headers. */
  private readonly skipped: Tally = { count: 0, text: '', line: 0 };
  private readonly sizeBefore: number;
  /** Whether `toUpperCase` gives the alphabet's capitals, which is much the faster way. */
  private readonly hasUsualCasing: boolean;
  private readonly readsSharpS: boolean;

  constructor(words: WordSet, options: CollectorOptions) {
    const { upperCase, lowerCase, folds } = words.alphabet;
    this.words = words;
    this.options = options;
    this.tooShort = `shorter than ${options.shortest} letters`;
    this.tooLong = `longer than ${options.longest} letters`;
    this.sizeBefore = words.size;
    this.hasUsualCasing = lowerCase.toUpperCase() === upperCase;
    this.readsSharpS = upperCase.includes('ẞ') || 'ẞ' in folds;
  }

  /** The entry as the game spells it, unless it has to be dropped. */
  spell(text: string, line: number): string | undefined {
    const { shortest, longest } = this.options;
    let word = this.hasUsualCasing ? text.toUpperCase() : '';
    if (!this.words.canHold(word)) {
      word = toLetters(text, this.words.alphabet);
      if (!this.words.canHold(word.slice(0, longest))) {
        if (this.words.canHold(withoutAccents(word))) this.foldable ??= text;
        return this.drop(OUTSIDE_ALPHABET, text, line);
      }
    }
    // In capitals this letter would pass for SS.
    if (!this.readsSharpS && text.includes('ß')) return this.drop(OUTSIDE_ALPHABET, text, line);
    if (word.length > longest) return this.drop(this.tooLong, text, line);
    if (word.length < shortest) return this.drop(this.tooShort, text, line);
    return word;
  }

  keep(word: string): void {
    const { blocklist } = this.options;
    if (blocklist?.has(word)) {
      blocklist.met.add(word);
      this.drop(BLOCKED, word, 0);
    } else {
      this.words.add(word);
      this.options.added?.add(word);
      this.kept++;
    }
  }

  offer(text: string, line: number): void {
    if (this.options.matcher?.addPattern(text, line)) {
      this.patterns++;
      return;
    }
    const word = this.spell(text, line);
    if (word) this.keep(word);
  }

  /** Marks the word, if any input holds it. */
  mark(name: 'coarse' | 'obscene', text: string): void {
    this.options.marked?.[name].add(toLetters(text, this.words.alphabet));
  }

  skip(text: string, line: number): void {
    this.skipped.count++;
    // The example is the first line that isn't blank.
    if (!this.skipped.text) Object.assign(this.skipped, { text: text.trim(), line });
  }

  drop(reason: string, text: string, line: number, count = 1): undefined {
    if (GARBLED.test(text)) reason = WRONG_ENCODING;
    const tally = this.dropped.get(reason);
    if (tally) tally.count += count;
    else this.dropped.set(reason, { count, text, line });
  }

  checkEncoding(entries: number): void {
    const first = this.dropped.get(WRONG_ENCODING);
    if (!first || first.count <= entries * MAX_GARBLED_SHARE) return;
    const cause = `holds ${quote(first.text)}, which was ${WRONG_ENCODING}`;
    throw new LineError(
      first.line,
      `${cause}. Use the original file, and name its encoding rightly.`,
    );
  }

  summary(outcome: string): string[] {
    const fresh = this.words.size - this.sizeBefore;
    const { skipped, notes } = this;
    const example = (tally: Tally): string => (tally.text ? `, such as ${exampleOf(tally)}` : '');
    const drops = [...this.dropped].sort(([, a], [, b]) => b.count - a.count);
    const rows: [number, string][] = [
      [fresh, outcome],
      [this.patterns, `${outcome} by pattern`],
      [this.kept - fresh, 'already there'],
    ];
    for (const [why, tally] of drops) rows.push([tally.count, `dropped: ${why}${example(tally)}`]);
    rows.push([skipped.count, `skipped: blank lines, comments and titles${example(skipped)}`]);
    return rows
      .filter(([count], at) => count || !at)
      .map(([count, text]) => `${figure(count).padStart(11)} ${text}`)
      .concat(notes.map((note) => `  ${note}`));
  }
}
