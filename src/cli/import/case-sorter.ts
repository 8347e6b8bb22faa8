import { WordSet } from '../../lexicon/word-set.ts';
import { LineError } from '../errors.ts';
import { quote } from '../terminal.ts';
import { NAMES, type Collector, type Tally } from './collector.ts';

export const CAPITALS = ['words', 'names'] as const;
export type Capitals = (typeof CAPITALS)[number];

/** With so many entries in capitals for each in lower case, they are hardly all names. */
const SUSPECT_RATIO = 9;

const REMEDY = 'Use --capitals words to keep capitalised entries, or --capitals names to drop them';

/** German and Luxembourgish write every noun with a capital. */
const CAPITALISES_NOUNS = /^(de|lb)(-|$)/i;

const noEntries = (): Tally => ({ count: 0, text: '', line: 0 });

function count(tally: Tally, text: string, line: number): void {
  if (!tally.count++) Object.assign(tally, { text, line });
}

/** Tells words from names by their case, which only the whole list can settle. */
export class CaseSorter {
  private readonly collector: Collector;
  private readonly capitals?: Capitals;
  private readonly keepsNouns: boolean;
  private readonly lower = noEntries();
  private readonly upper = noEntries();
  /** Entries all in capitals: words, unless lower-case entries turn up. */
  private readonly held: WordSet;
  private readonly heldEntries = noEntries();

  constructor(collector: Collector, capitals?: Capitals) {
    this.collector = collector;
    this.capitals = capitals;
    this.keepsNouns = !capitals && CAPITALISES_NOUNS.test(collector.words.alphabet.name);
    this.held = new WordSet(collector.words.alphabet);
  }

  offer(text: string, line: number): void {
    const isUpper = text === text.toUpperCase();
    const lowered = this.keepsNouns && !isUpper ? text.slice(1) : text;
    if (this.capitals === 'words' || lowered === lowered.toLowerCase()) {
      // An entry with no letters, such as "***", says nothing about the list's case.
      if (!isUpper) count(this.lower, text, line);
      this.collector.offer(text, line);
    } else if (isUpper) {
      count(this.upper, text, line);
      const word = this.collector.spell(text, line);
      if (word && this.held.add(word)) count(this.heldEntries, text, line);
    } else {
      this.collector.drop(NAMES, text, line);
    }
  }

  finish(): void {
    const { collector, held, heldEntries, capitals } = this;
    if (!capitals && this.isListInCapitals()) {
      for (const word of held) collector.words.add(word);
      collector.kept += heldEntries.count;
    } else if (held.size) {
      collector.drop(NAMES, heldEntries.text, heldEntries.line, heldEntries.count);
    }
    if (this.keepsNouns) {
      collector.notes.push('Nouns have capitals in this language, so names are kept. Block those.');
    } else if (!capitals && collector.dropped.has(NAMES)) {
      collector.notes.push(
        'The list mixes cases, so capitalised entries are names. --capitals words keeps them.',
      );
    }
  }

  /** Throws where the list could be read either way. */
  private isListInCapitals(): boolean {
    const { lower, upper } = this;
    const capitalised = this.collector.dropped.get(NAMES);
    if (lower.count && upper.count > lower.count * SUSPECT_RATIO) {
      const cause = `has ${quote(lower.text)} in lower case, but nearly all the list is in capitals`;
      throw new LineError(lower.line, `${cause}. ${REMEDY}.`);
    }
    if (!lower.count && capitalised && capitalised.count >= upper.count) {
      const cause = `has ${quote(capitalised.text)}, and no entry is in lower case`;
      throw new LineError(capitalised.line, `${cause}: are they names? ${REMEDY}.`);
    }
    return !lower.count;
  }
}
