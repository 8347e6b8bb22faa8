import { WordSet } from '../../lexicon/word-set.ts';
import { LineError } from '../errors.ts';
import { quote } from '../terminal.ts';
import type { Intake, Tally } from './intake.ts';

export const CAPITALS = ['words', 'names'] as const;
export type Capitals = (typeof CAPITALS)[number];

/** With so many entries in capitals for each in lower case, they are hardly all names. */
const SUSPECT_RATIO = 9;

const REMEDY = 'Use --capitals words to keep capitalised entries, or --capitals names to drop them';

const tallied = (tally: Tally | undefined, text: string, line: number): Tally =>
  tally ? (tally.count++, tally) : { count: 1, text, line };

/** Tells words from names by their case, which only the whole list can settle. */
export class CaseSorter {
  private readonly intake: Intake;
  private readonly capitals?: Capitals;
  private lower?: Tally;
  private upper?: Tally;
  private capitalised?: Tally;
  /** Entries all in capitals: words, unless lower-case entries turn up. */
  private readonly held: WordSet;
  private heldEntries?: Tally;

  constructor(intake: Intake, capitals?: Capitals) {
    this.intake = intake;
    this.capitals = capitals;
    this.held = new WordSet(intake.words.alphabet);
  }

  offer(text: string, line: number): void {
    if (this.capitals === 'words' || text === text.toLowerCase()) {
      // An entry with no letters, such as "***", says nothing about the list's case.
      if (text !== text.toUpperCase()) this.lower = tallied(this.lower, text, line);
      this.intake.offer(text, line);
    } else if (text === text.toUpperCase()) {
      this.upper = tallied(this.upper, text, line);
      const word = this.intake.spell(text, line);
      if (word && this.held.add(word)) this.heldEntries = tallied(this.heldEntries, text, line);
    } else if (!this.intake.dropIfGarbled(text, line)) {
      this.capitalised = tallied(this.capitalised, text, line);
    }
  }

  finish(): void {
    const { intake, held, heldEntries } = this;
    const areWords = !this.capitals && this.isListInCapitals();
    if (areWords) {
      for (const word of held) intake.keep(word);
      intake.kept += (heldEntries?.count ?? 0) - held.size;
    }
    const names = [this.capitalised, areWords ? undefined : heldEntries].filter((tally) => !!tally);
    for (const { text, line, count } of names) intake.drop('capitalised names', text, line, count);
    if (names.length && !this.capitals) {
      intake.notes.push(
        'The list mixes cases, so capitalised entries are names. --capitals words keeps them.',
      );
    }
  }

  /** Throws where the list could be read either way. */
  private isListInCapitals(): boolean {
    const { lower, upper, capitalised } = this;
    const upperCount = upper?.count ?? 0;
    if (lower && upperCount > lower.count * SUSPECT_RATIO) {
      const cause = `has ${quote(lower.text)} in lower case, but nearly all the list is in capitals`;
      throw new LineError(lower.line, `${cause}. ${REMEDY}.`);
    }
    if (!lower && capitalised && capitalised.count >= upperCount) {
      const cause = `has ${quote(capitalised.text)}, and no entry is in lower case`;
      throw new LineError(capitalised.line, `${cause}: are they names? ${REMEDY}.`);
    }
    return !lower;
  }
}
