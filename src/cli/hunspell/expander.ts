// Hunspell checks a word by taking affixes off it. This puts them on, under the same conditions.
import { LineError } from '../errors.ts';
import { figure, quote } from '../terminal.ts';
import type { AffFile, Marks } from './aff-file.ts';
import { attach, type Affix, type Side } from './affix.ts';
import type { Entry } from './dic-file.ts';
import type { Flags } from './flags.ts';

const MAX_FORMS_OF_ENTRY = 100_000;
const MAX_TRIES_OF_ENTRY = 5_000_000;

const NO_AFFIXES: Affix[] = [];

/** A word and the suffixes that made it, the inner one first. */
interface Suffixed {
  word: string;
  suffixes: Affix[];
}

/** Makes the forms of entries: each has at most one prefix and two suffixes. */
export class Expander {
  /** How many rules have been tried on the latest entry. */
  tries = 0;
  private readonly aff: AffFile;
  private readonly suffixesByLastLetter = new Map<string, Affix[]>();
  private entry: Entry = { line: 0, stem: '', flags: [], fields: [] };

  constructor(aff: AffFile) {
    this.aff = aff;
  }

  has(holder: { flags: Flags } | undefined, mark: keyof Marks): boolean {
    const flag = this.aff.marks[mark];
    return flag !== undefined && !!holder?.flags.includes(flag);
  }

  /** The words that an entry's affixes make, with repeats. The bare stem is not among them. */
  affixedForms(entry: Entry): string[] {
    this.entry = entry;
    this.tries = 0;
    const forms: string[] = [];
    const ownPrefixes = this.rules('prefix', entry.flags);

    for (const prefix of ownPrefixes) {
      const isComplete = !this.has(prefix, 'needsAffix') && !this.has(prefix, 'onlyInCompound');
      const word = isComplete ? this.attach(prefix, entry.stem) : undefined;
      if (word) forms.push(word);
    }

    // A prefix may bring suffixes that the stem lacks, and a suffix may bring prefixes.
    const suffixFlags = new Set(entry.flags);
    for (const { flags } of ownPrefixes) flags.forEach((flag) => suffixFlags.add(flag));
    for (const { word, suffixes } of this.suffixed([...suffixFlags])) {
      if (this.allows(undefined, suffixes)) forms.push(word);
      const [inner, outer] = suffixes;
      const brought = this.rules('prefix', outer ? [...inner.flags, ...outer.flags] : inner.flags);
      for (const prefix of brought.length ? new Set([...ownPrefixes, ...brought]) : ownPrefixes) {
        const prefixed = this.attach(prefix, word);
        if (prefixed && this.allows(prefix, suffixes)) forms.push(prefixed);
      }
      if (forms.length > MAX_FORMS_OF_ENTRY) {
        throw this.refusal(`makes more than ${figure(MAX_FORMS_OF_ENTRY)} forms`);
      }
    }
    return forms;
  }

  private *suffixed(flags: Flags): Generator<Suffixed> {
    for (const flag of flags) {
      for (const inner of this.likelySuffixes(flag)) {
        const word = this.attach(inner, this.entry.stem);
        if (word === undefined) continue;
        yield { word, suffixes: [inner] };
        for (const outer of this.rules('suffix', inner.flags)) {
          const longer = this.attach(outer, word);
          if (longer !== undefined) yield { word: longer, suffixes: [inner, outer] };
        }
      }
    }
  }

  /** Whether the flags let these affixes stand together on the stem, outside a compound. */
  private allows(prefix: Affix | undefined, [inner, outer]: Affix[]): boolean {
    if (this.has(inner, 'onlyInCompound')) return false;
    if (!outer && this.has(prefix, 'onlyInCompound')) return false;
    const isStemsOwn = this.entry.flags.includes(inner.flag);
    if (prefix && (!prefix.combines || outer?.combines === false)) return false;

    // A prefix that the outer suffix brings has no bearing on the inner one.
    if (!prefix || outer?.flags.includes(prefix.flag)) {
      const isComplete = !!outer || !this.has(inner, 'needsAffix');
      return isStemsOwn && isComplete && !this.has(inner, 'circumfix');
    }
    const isComplete = !!outer || !this.has(inner, 'needsAffix') || !this.has(prefix, 'needsAffix');
    return (
      inner.combines &&
      isComplete &&
      (isStemsOwn || prefix.flags.includes(inner.flag)) &&
      this.has(prefix, 'circumfix') === this.has(inner, 'circumfix')
    );
  }

  private rules(side: Side, flags: Flags): Affix[] {
    if (!flags.length) return NO_AFFIXES;
    return flags.flatMap((flag) => this.aff.affixes[side].get(flag) ?? []);
  }

  /** Polish has hundreds of suffixes to a flag, and most strip a letter that the stem lacks. */
  private likelySuffixes(flag: string): Affix[] {
    const last = this.entry.stem.slice(-1);
    let suffixes = this.suffixesByLastLetter.get(last + flag);
    if (!suffixes) {
      suffixes = this.rules('suffix', [flag]).filter(({ strip }) => !strip || strip.endsWith(last));
      this.suffixesByLastLetter.set(last + flag, suffixes);
    }
    return suffixes;
  }

  private attach(affix: Affix, word: string): string | undefined {
    if (++this.tries > MAX_TRIES_OF_ENTRY) {
      throw this.refusal(`takes more than ${figure(MAX_TRIES_OF_ENTRY)} combinations of affixes`);
    }
    return attach(affix, word, this.aff.fullStrip);
  }

  private refusal(cause: string): LineError {
    const stem = quote(this.aff.toOuter(this.entry.stem));
    return new LineError(this.entry.line, `has ${stem}, which ${cause}. That is over the limit.`);
  }
}
