// Reads what an .aff file says about single words. Compounds and suggestions are passed over.
import { LineError } from '../errors.ts';
import { compileCondition, conditionParts, type Affix, type Side } from './affix.ts';
import { FlagReader } from './flags.ts';
import { fieldsOf, fromUtf8, linesOf, reversed, wordDecoder, type Decode } from './text.ts';

/** The flags that have a meaning of their own. */
export type Marks = Partial<
  Record<'forbidden' | 'needsAffix' | 'onlyInCompound' | 'circumfix' | 'noSuggest', string>
>;

export interface AffFile {
  decode: Decode;
  flagReader: FlagReader;
  marks: Marks;
  /** The rules of each flag. */
  affixes: Record<Side, Map<string, Affix[]>>;
  fullStrip: boolean;
  /** The values of the AM lines. */
  fieldAliases: string[][];
  /** Turns a stem into the spelling that the rules work on. */
  toInner(text: string): string;
  /** Turns a form into the spelling that people use. */
  toOuter(text: string): string;
}

interface Row {
  line: number;
  keyword: string;
  values: string[];
}

function rowsOf(file: Buffer): Row[] {
  return linesOf(file).map((text, index) => {
    const [keyword, ...values] = fieldsOf(text);
    return { line: index + 1, keyword, values };
  });
}

/** Applies the OCONV table, the longest match first. */
function converter(pairs: string[][]): (text: string) => string {
  if (!pairs.length) return (text) => text;
  const table = new Map(pairs.map(([from, to]) => [from, to ?? from]));
  const patterns = [...table.keys()]
    .sort((a, b) => b.length - a.length)
    .map((from) => from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(patterns.join('|'), 'g');
  return (text) => text.replace(pattern, (from) => table.get(from) ?? from);
}

interface RuleContext extends Pick<AffFile, 'decode' | 'flagReader' | 'toInner'> {
  mirrored: boolean;
}

function readRule({ line, keyword, values }: Row, combines: boolean, context: RuleContext): Affix {
  const { flagReader, toInner, decode, mirrored } = context;
  const [flag, strip, addAndFlags, condition = '.'] = values;
  const [, add, flags] = /^([^/]*)\/?(.*)/.exec(addAndFlags) ?? [];
  const side = (keyword === 'PFX') === mirrored ? 'suffix' : 'prefix';
  const lettersOf = (bytes: string): string => (bytes === '0' ? '' : toInner(decode(bytes, line)));
  const parts = conditionParts(decode(condition, line), line);
  return {
    side,
    flag: flagReader.one(flag),
    combines,
    strip: lettersOf(strip),
    add: lettersOf(add),
    condition: compileCondition(mirrored ? parts.reverse() : parts, side),
    flags: flagReader.all(flags, line),
  };
}

/** Rules come in blocks, each under a heading such as `SFX A Y 2` that counts them. */
function readAffixes(rows: Row[], context: RuleContext): AffFile['affixes'] {
  const affixes: AffFile['affixes'] = { prefix: new Map(), suffix: new Map() };
  for (let at = 0; at < rows.length;) {
    const { line, keyword, values } = rows[at++];
    const [flag, combines, count] = values;
    if (!/^\d+$/.test(count)) {
      const cause = `should be a heading such as "${keyword} A Y 2"`;
      throw new LineError(line, `${cause}. Check the count in the heading before it.`);
    }
    for (let left = Number(count); left > 0; left--) {
      const row: Row | undefined = rows[at++];
      if (row?.keyword !== keyword || row.values[0] !== flag) {
        const name = `${keyword} ${fromUtf8(flag)}`;
        throw new LineError(line, `promises ${count} rules for ${name}, but fewer follow.`);
      }
      if (row.values.length < 3) throw new LineError(row.line, 'is a rule that is cut short.');
      const affix = readRule(row, combines === 'Y', context);
      const siblings = affixes[affix.side].get(affix.flag) ?? [];
      siblings.push(affix);
      affixes[affix.side].set(affix.flag, siblings);
    }
  }
  return affixes;
}

export function parseAffFile(file: Buffer): AffFile {
  const rows = rowsOf(file);
  const find = (name: string): Row | undefined => rows.find(({ keyword }) => keyword === name);
  // A table's first row only counts the others.
  const table = (name: string): Row[] => rows.filter(({ keyword }) => keyword === name).slice(1);

  const decode = wordDecoder(find('SET')?.values[0] ?? 'ISO8859-1');
  const decoded = ({ values, line }: Row): string[] => values.map((value) => decode(value, line));

  const style = find('FLAG');
  const aliases = table('AF').map(({ values }) => values[0] ?? '');
  const flagReader = new FlagReader(style?.values[0], style?.line ?? 0, aliases);
  function flagOf(name: string): string | undefined {
    const value = find(name)?.values[0];
    return value && flagReader.one(value);
  }

  // COMPLEXPREFIXES allows two prefixes and one suffix, which is the usual case read backwards.
  const mirrored = !!find('COMPLEXPREFIXES');
  const mirror = (text: string): string => (mirrored ? reversed(text) : text);
  const ignore = find('IGNORE');
  const ignored = [...((ignore && decoded(ignore)[0]) ?? '')];
  const dropIgnored = converter(ignored.map((char) => [char, '']));
  const convert = converter(table('OCONV').map(decoded));
  const toInner = (text: string): string => mirror(dropIgnored(text));

  const ruleRows = rows.filter(({ keyword }) => keyword === 'PFX' || keyword === 'SFX');
  return {
    decode,
    flagReader,
    marks: {
      forbidden: flagOf('FORBIDDENWORD'),
      needsAffix: flagOf('NEEDAFFIX') ?? flagOf('PSEUDOROOT'),
      onlyInCompound: flagOf('ONLYINCOMPOUND'),
      circumfix: flagOf('CIRCUMFIX'),
      noSuggest: flagOf('NOSUGGEST'),
    },
    affixes: readAffixes(ruleRows, { flagReader, toInner, decode, mirrored }),
    fullStrip: !!find('FULLSTRIP'),
    fieldAliases: table('AM').map(decoded),
    toInner,
    toOuter: (text) => convert(mirror(text)),
  };
}
