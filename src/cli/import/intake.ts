import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import { withoutAccents } from '../../lexicon/alphabets/spelling.ts';
import type { Lengths } from '../../lexicon/shipped.ts';
import type { WordSet } from '../../lexicon/word-set.ts';
import { LineError } from '../errors.ts';
import { figure, quote } from '../terminal.ts';
import type { Blocklist } from './blocklist.ts';
import type { Marks } from './marks.ts';
import type { WordMatcher } from './word-matcher.ts';

/** What decoding in the wrong encoding leaves in a word. */
const GARBLED = /\ufffd|Ã[\x80-\xbf]|[\x80-\x9fƒ‡ˆ‰˜¾]|\p{L}[¡¢£]\p{L}/u;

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

export interface IntakeOptions extends Lengths {
  blocklist?: Blocklist;
  marks?: Marks;
  /** Where the patterns go, if the input is a list that may hold them. */
  matcher?: WordMatcher;
}

/** Takes one input's entries into a set of words, and keeps account of those that it drops. */
export class Intake {
  readonly words: WordSet;
  readonly options: IntakeOptions;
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
  private skipped?: Tally;
  private readonly sizeBefore: number;
  /** Whether `toUpperCase` gives the alphabet's capitals, which is much the faster way. */
  private readonly hasUsualCasing: boolean;
  private readonly readsSharpS: boolean;

  constructor(words: WordSet, options: IntakeOptions) {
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
      if (!this.words.canHold(word) && this.dropIfGarbled(text, line)) return undefined;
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

  /** Makes the word coarse if any input holds it. */
  markCoarse(text: string): void {
    this.options.marks?.coarse.words.add(toLetters(text, this.words.alphabet));
  }

  skip(text: string, line: number): void {
    const count = (this.skipped?.count ?? 0) + 1;
    // The example is the first line that isn't blank.
    this.skipped = this.skipped?.text
      ? { ...this.skipped, count }
      : { count, text: text.trim(), line };
  }

  drop(reason: string, text: string, line: number, count = 1): undefined {
    const tally = this.dropped.get(reason);
    if (tally) tally.count += count;
    else this.dropped.set(reason, { count, text, line });
  }

  dropIfGarbled(text: string, line: number): boolean {
    const isGarbled = GARBLED.test(text) && /\p{L}/u.test(text);
    if (isGarbled) this.drop(WRONG_ENCODING, text, line);
    return isGarbled;
  }

  checkEncoding(lines: number): void {
    const first = this.dropped.get(WRONG_ENCODING);
    if (!first || first.count <= lines * MAX_GARBLED_SHARE) return;
    const cause = `holds ${quote(first.text)}, which was ${WRONG_ENCODING}`;
    throw new LineError(first.line, `${cause}. Save the original as UTF-8.`);
  }

  summary(fate: string): string[] {
    const fresh = this.words.size - this.sizeBefore;
    const row = (count: number, text: string): string => `${figure(count).padStart(11)} ${text}`;
    const { skipped } = this;
    const example = skipped?.text ? `, such as ${exampleOf(skipped)}` : '';
    return [
      row(fresh, fate),
      ...(this.patterns ? [row(this.patterns, `${fate} by pattern`)] : []),
      ...(this.kept > fresh ? [row(this.kept - fresh, 'already there')] : []),
      ...[...this.dropped]
        .sort(([, a], [, b]) => b.count - a.count)
        .map(([reason, tally]) =>
          row(tally.count, `dropped: ${reason}, such as ${exampleOf(tally)}`),
        ),
      ...(skipped
        ? [row(skipped.count, `skipped: blank lines, comments and titles${example}`)]
        : []),
      ...this.notes.map((note) => `  ${note}`),
    ];
  }
}
