import { LineError } from '../errors.ts';
import { quote } from '../terminal.ts';
import { fromUtf8 } from './text.ts';

export type Flags = readonly string[];

/** How each value of `FLAG` splits a run of flags. Without one, every byte is a flag. */
const STYLES = new Map<string | undefined, (bytes: string) => string[]>([
  [undefined, (bytes) => [...bytes]],
  ['long', (bytes) => bytes.match(/../g) ?? []],
  ['num', (bytes) => bytes.split(',').map((number) => String(parseInt(number)))],
  ['utf-8', (bytes) => [...fromUtf8(bytes)]],
]);

/** Reads flags in one dictionary's style. */
export class FlagReader {
  private readonly split: (bytes: string) => string[];
  private readonly aliases: Flags[];

  /** `aliases` are the values of the AF lines. */
  constructor(style: string | undefined, styleLine: number, aliases: string[]) {
    const split = STYLES.get(style?.toLowerCase());
    if (!split) {
      throw new LineError(styleLine, `has FLAG ${quote(style ?? '')}, not long, num or UTF-8.`);
    }
    this.split = split;
    this.aliases = aliases.map(split);
  }

  one(bytes: string): string {
    return this.split(bytes)[0];
  }

  /** What follows the slash of an entry or an affix: flags, or the number of an alias. */
  all(bytes: string, line: number): Flags {
    if (!bytes) return [];
    if (!this.aliases.length) return this.split(bytes);
    const flags = this.aliases[parseInt(bytes) - 1];
    if (flags) return flags;
    const known = `the AF lines number 1 to ${this.aliases.length}`;
    throw new LineError(line, `has the flag alias ${quote(fromUtf8(bytes))}, but ${known}.`);
  }
}
