import { WordSet } from '../../lexicon/word-set.ts';
import { LineError } from '../errors.ts';
import { quote } from '../terminal.ts';
import { NAMES, type Intake, type Tally } from './intake.ts';

export const CAPITALS = ['words', 'names'] as const;
export type Capitals = (typeof CAPITALS)[number];

/** With so many entries in capitals for each in lower case, they are hardly all names. */
const SUSPECT_RATIO = 9;

const REMEDY = 'Use --capitals words to keep capitalised entries, or --capitals names to drop them';

/** German and Luxembourgish write every noun with a capital. */
const CAPITALISES_NOUNS = /^(de|lb)(-|$)/i;

function addToTally(tally: Tally | undefined, text: string, line: number): Tally {
  if (!tally) return { count: 1, text, line };
  tally.count++;
  return tally;
}

/** Tells words from names by their case, which only the whole list can settle. */
export class CaseSorter {
  private readonly intake: Intake;
  private readonly capitals?: Capitals;
  private readonly keepsNouns: boolean;
  private lower?: Tally;
  private upper?: Tally;
  private capitalised?: Tally;
  /** Entries all in capitals: words, unless lower-case entries turn up. */
  private readonly held: WordSet;
  private heldEntries?: Tally;

  constructor(intake: Intake, capitals?: Capitals) {
    this.intake = intake;
    this.capitals = capitals;
    this.keepsNouns = !capitals && CAPITALISES_NOUNS.test(intake.words.alphabet.name);
    this.held = new WordSet(intake.words.alphabet);
  }

  offer(text: string, line: number): void {
    if (this.capitals === 'words' || text === text.toLowerCase()) {
      // An entry with no letters, such as "***", says nothing about the list's case.
      if (text !== text.toUpperCase()) this.lower = addToTally(this.lower, text, line);
      this.intake.offer(text, line);
    } else if (text === text.toUpperCase()) {
      this.upper = addToTally(this.upper, text, line);
      const word = this.intake.spell(text, line);
      if (word && this.held.add(word)) this.heldEntries = addToTally(this.heldEntries, text, line);
    } else if (this.keepsNouns && text.slice(1) === text.slice(1).toLowerCase()) {
      this.lower = addToTally(this.lower, text, line);
      this.intake.offer(text, line);
    } else if (!this.intake.dropIfGarbled(text, line)) {
      this.capitalised = addToTally(this.capitalised, text, line);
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
    for (const { text, line, count } of names) intake.drop(NAMES, text, line, count);
    if (this.keepsNouns) {
      intake.notes.push(
        'Nouns have capitals in this language, so names are kept too. Block those.',
      );
    } else if (names.length && !this.capitals) {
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
