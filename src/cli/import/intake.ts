import type { WordSet } from '../../lexicon/word-set.ts';
import { toLetters } from '../../alphabets/alphabet.ts';
import { LineError } from '../errors.ts';
import { figure, quote } from '../terminal.ts';

/** What decoding in the wrong encoding leaves in a word. */
const GARBLED = /\ufffd|Ã[\x80-\xbf]|[\x80-\x9fƒ‡ˆ‰˜¾]|\p{L}[¡¢£]\p{L}/u;

const WRONG_ENCODING = 'garbled by a wrong encoding';
/** A list gathered from the web has a few such entries. More mean that its own words are hurt. */
const MAX_GARBLED_SHARE = 0.01;

export const OUTSIDE_ALPHABET = 'with a character outside the alphabet';

export interface Lengths {
  shortest: number;
  longest: number;
}

/** How many entries had something in common, and the first of them. */
export interface Tally {
  count: number;
  text: string;
  /** 0 where the input has no lines. */
  line: number;
}

export const exampleOf = ({ text, line }: Tally): string =>
  quote(text) + (line ? ` on line ${line}` : '');

/** An editor's words to leave out, and those of them that an input turned out to hold. */
export interface Blocklist {
  words: WordSet;
  met: WordSet;
}

/** Takes one input's entries into a set of words, and keeps account of those that it drops. */
export class Intake {
  readonly words: WordSet;
  readonly dropped = new Map<string, Tally>();
  readonly notes: string[] = [];
  /** Entries that are words, new to the set or not. */
  kept = 0;
  private readonly lengths: Lengths;
  private readonly tooLong: string;
  private readonly blocklist?: Blocklist;
  private readonly sizeBefore: number;

  constructor(words: WordSet, lengths: Lengths, blocklist?: Blocklist) {
    this.words = words;
    this.lengths = lengths;
    this.tooLong = `longer than ${lengths.longest} letters`;
    this.blocklist = blocklist;
    this.sizeBefore = words.size;
  }

  /** The entry as the game spells it, unless it has to be dropped. */
  spell(text: string, line: number): string | undefined {
    const { shortest, longest } = this.lengths;
    let word = text.toUpperCase();
    if (!this.words.canHold(word)) {
      if (this.dropIfGarbled(text, line)) return undefined;
      word = toLetters(text);
      if (!this.words.canHold(word.slice(0, longest)))
        return this.drop(OUTSIDE_ALPHABET, text, line);
    }
    // In capitals this letter would pass for SS.
    if (text.includes('ß')) return this.drop(OUTSIDE_ALPHABET, text, line);
    if (word.length > longest) return this.drop(this.tooLong, text, line);
    if (word.length < shortest) return this.drop(`shorter than ${shortest} letters`, text, line);
    return word;
  }

  keep(word: string): void {
    if (this.blocklist?.words.size && this.blocklist.words.has(word)) {
      this.blocklist.met.add(word);
      this.drop('blocked', word, 0);
    } else {
      this.words.add(word);
      this.kept++;
    }
  }

  offer(text: string, line: number): void {
    const word = this.spell(text, line);
    if (word) this.keep(word);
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
    return [
      row(fresh, fate),
      ...(this.kept > fresh ? [row(this.kept - fresh, 'already there')] : []),
      ...[...this.dropped]
        .sort(([, a], [, b]) => b.count - a.count)
        .map(([reason, tally]) =>
          row(tally.count, `dropped: ${reason}, such as ${exampleOf(tally)}`),
        ),
      ...this.notes.map((note) => `  ${note}`),
    ];
  }
}
