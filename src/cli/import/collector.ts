import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import { withoutAccents } from '../../lexicon/alphabets/spelling.ts';
import type { Lengths } from '../../lexicon/shipped.ts';
import { WordSet } from '../../lexicon/word-set.ts';
import { InputError, LineError } from '../errors.ts';
import { figure, quote } from '../terminal.ts';
import type { WordMatcher } from './word-matcher.ts';

/** What a wrong encoding leaves in a word. */
const GARBLED = /[\ufffd\x80-\x9f‡]|Ã[\xa0-\xbf]/;
const WRONG_ENCODING = 'garbled by a wrong encoding';
/** A list gathered from the web has a few such entries. More mean that its own words are hurt. */
const MAX_GARBLED_SHARE = 0.01;

/** An input that keeps no more than this share of its entries was surely misread. */
const LEAST_SHARE_KEPT = 0.1;

const OUTSIDE_ALPHABET = 'with a character outside the alphabet';
export const NAMES = 'capitalised names';

/** How many entries had something in common, and the first of them. */
export interface Tally {
  count: number;
  text: string;
  /** 0 where the input has no lines. */
  line: number;
}

const example = ({ text, line }: Tally): string =>
  text && `, such as ${quote(text)}${line ? ` on line ${line}` : ''}`;

/** Takes one input's entries into a set of words, and keeps account of those that it drops. */
export class Collector {
  readonly words: WordSet;
  /** The words that the input itself marks. */
  readonly marked: Record<'coarse' | 'obscene', WordSet>;
  readonly dropped = new Map<string, Tally>();
  readonly notes: string[] = [];
  readonly tooShort: string;
  readonly tooLong: string;
  /** Entries that are words, new to the set or not. */
  kept = 0;
  private patterns = 0;
  private readonly lengths: Lengths;
  private readonly matcher?: WordMatcher;
  /** The first entry that was dropped only for its accents. */
  private foldable?: string;
  /** Lines that are no entries: blank ones, comments, titles and repeated headers. */
  private readonly skipped: Tally = { count: 0, text: '', line: 0 };
  private readonly sizeBefore: number;
  /** Whether `toUpperCase` gives the alphabet's capitals, which is much the faster way. */
  private readonly hasUsualCasing: boolean;
  private readonly readsSharpS: boolean;

  /** `matcher` gets the patterns, if the input is a list that may hold them. */
  constructor(words: WordSet, lengths: Lengths, matcher?: WordMatcher) {
    const { upperCase, lowerCase, folds } = words.alphabet;
    this.words = words;
    this.marked = { coarse: new WordSet(words.alphabet), obscene: new WordSet(words.alphabet) };
    this.lengths = lengths;
    this.matcher = matcher;
    this.tooShort = `shorter than ${lengths.shortest} letters`;
    this.tooLong = `longer than ${lengths.longest} letters`;
    this.sizeBefore = words.size;
    this.hasUsualCasing = lowerCase.toUpperCase() === upperCase;
    this.readsSharpS = upperCase.includes('ẞ') || 'ẞ' in folds;
  }

  /** The entry as the game spells it, unless it has to be dropped. */
  spell(text: string, line: number): string | undefined {
    const { shortest, longest } = this.lengths;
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

  offer(text: string, line: number): void {
    if (this.matcher?.addPattern(text, line)) return void this.patterns++;
    const word = this.spell(text, line);
    if (word && this.words.add(word)) this.kept++;
  }

  /** Marks the word, if any input holds it. */
  mark(name: 'coarse' | 'obscene', text: string): void {
    this.marked[name].add(toLetters(text, this.words.alphabet));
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
    throw new LineError(first.line, `${cause}. Check --encoding, or a Hunspell file's SET.`);
  }

  /** `askedFor` are the reasons for which the user wants entries dropped. */
  checkEnoughKept(askedFor: unknown[]): void {
    const sum = (drops: [string, Tally][]): number =>
      drops.reduce((all, [, { count }]) => all + count, 0);
    const losses = this.drops().filter(([reason]) => !this.kept || !askedFor.includes(reason));
    const [lost, total] = [sum(losses), sum(this.drops()) + this.kept];
    if (total - lost > total * LEAST_SHARE_KEPT) return;
    if (!total) throw new InputError('it holds no words');
    const extent = this.kept
      ? `nearly every entry was dropped: ${figure(lost)} of ${figure(total)}`
      : 'every entry was dropped';
    throw new InputError(`${extent} (${losses[0][0]}${example(losses[0][1])})`);
  }

  /** `purpose` says what becomes of the words, such as "to block". */
  summary(purpose: string): string[] {
    const { skipped, foldable, words } = this;
    const fresh = words.size - this.sizeBefore;
    const rows: [number, string][] = [
      [fresh, purpose],
      [this.patterns, `${purpose} by pattern`],
      [this.kept - fresh, 'already there'],
    ];
    for (const [why, tally] of this.drops())
      rows.push([tally.count, `dropped: ${why}${example(tally)}`]);
    rows.push([skipped.count, `skipped: blank lines, comments and titles${example(skipped)}`]);
    const notes = [...this.notes];
    if (foldable)
      notes.push(`--fold accents reads the accents of ${quote(foldable)} as plain letters.`);
    if ((this.dropped.get(OUTSIDE_ALPHABET)?.count ?? 0) > this.kept / 2) {
      notes.push(
        `Warning: Many entries are outside the alphabet. Is ${words.alphabet.name} right?`,
      );
    }
    return rows
      .filter(([count], at) => count || !at)
      .map(([count, text]) => `${figure(count).padStart(11)} ${text}`)
      .concat(notes.map((note) => `  ${note}`));
  }

  /** The commonest first. */
  private drops(): [reason: string, Tally][] {
    return [...this.dropped].sort(([, a], [, b]) => b.count - a.count);
  }
}
