import type { AffFile } from './aff-file.ts';
import type { Flags } from './flags.ts';
import { fieldsOf, linesOf } from './text.ts';

export interface Entry {
  line: number;
  /** In the spelling that the rules work on. */
  stem: string;
  flags: Flags;
  /** Morphological fields, such as `po:noun`. */
  fields: string[];
}

/** Fields start at a tab, or at a name such as `po:` after a space. */
const FIELDS = /\t| (?=[^ ]{2}:)/;
const STEM_AND_FLAGS = /^([^/].*?)(?:(?<!\\)\/([^ ]*)|$)/s;
const COUNT = /^[ \t]*\d+([ \t]|$)/;

/** Entries are parsed anew at each reading, because millions of them would fill the memory. */
export class DicFile {
  readonly aff: AffFile;
  private readonly lines: string[];

  constructor(file: Buffer, aff: AffFile) {
    this.aff = aff;
    this.lines = linesOf(file);
  }

  get lineCount(): number {
    return this.lines.length;
  }

  /** The entries of every line, or of every `step`th. */
  *entries(step = 1): Generator<Entry> {
    for (let index = 0; index < this.lines.length; index += step) {
      const entry = this.parse(this.lines[index], index + 1);
      if (entry) yield entry;
    }
  }

  /** A line that starts with a tab, # or / is a comment. */
  private parse(text: string, line: number): Entry | undefined {
    if (text.startsWith('#') || (line === 1 && COUNT.test(text))) return undefined;
    const { aff } = this;
    const fieldsAt = text.search(FIELDS);
    const head = fieldsAt < 0 ? text : text.slice(0, fieldsAt);
    const [, bytes, flags = ''] = STEM_AND_FLAGS.exec(head) ?? [];
    const stem = bytes && aff.toInner(aff.decode(bytes, line).replaceAll('\\/', '/').trim());
    if (!stem) return undefined;
    const fields = fieldsAt < 0 ? [] : fieldsOf(aff.decode(text.slice(fieldsAt), line));
    return {
      line,
      stem,
      flags: aff.flagReader.all(flags, line),
      fields: aff.fieldAliases[Number(fields[0]) - 1] ?? fields,
    };
  }
}
