import { pipeline } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { LineError } from '../errors.ts';
import { MAX_LINE_LENGTH } from '../input/text.ts';
import { quote } from '../terminal.ts';
import { CaseSorter, type Capitals } from './case-sorter.ts';
import type { Collector } from './collector.ts';
import { delimiterOf, findHeader, rowsOf, wordColumn, type Row } from './header.ts';
import {
  CSV_OPTIONS,
  DELIMITERS,
  isBlankOrComment,
  isText,
  splitFields,
  textFields,
  withoutComment,
} from './rows.ts';

const PHRASES = 'several words on a line';
const OPEN_QUOTE = 'opens a quote that it does not close.';

const BARE_WORD = /^\p{L}+$/u;
const BULLET = /^[-*•–]\s+/;
const QUOTED = /^['"“”„‘’‚«»`](.+)['"“”‘’«»`]$/s;

const OTHER_FORMATS: [start: RegExp, cause: string][] = [
  [/^<[!?a-z]/i, 'starts an HTML or XML page, not a word list. Did a download fail?'],
  [/^(%PDF-|\{\\rtf)/, 'starts a PDF or rich text. Save it as plain text.'],
  [/^(\{|\[\s*($|["{[]))/, 'starts JSON, not a word list. Put one word on each line.'],
  [/^document\.currentScript/, 'starts the script copy of a dictionary. Give the .lex file.'],
  [
    /^\d+$[^]*^\p{L}+\/\S/mu,
    'starts a Hunspell dictionary. Give the .dic, with its .aff beside it.',
  ],
];

export interface WordListOptions {
  encoding?: string;
  /** Counted from 0. */
  column?: number;
  capitals?: Capitals;
  /** A list to add, block or mark, which `--column` does not reach. */
  isAmendment?: boolean;
}

export interface TextFile {
  path: string;
  /** The first lines, from which the format is told. */
  opening: string[];
  /** All the lines, many at a time. */
  lines: AsyncIterable<string[]>;
}

interface Layout {
  header?: Row;
  delimiter: string[];
  /** Where the words are, if a header or the user says. Otherwise a row must have one text field. */
  column?: number;
}

function findLayout(
  { path, opening }: TextFile,
  given: number | undefined,
  notes: string[],
): Layout {
  const first = rowsOf(opening);
  const start = first.map(({ text }) => text.trim()).join('\n');
  const other = OTHER_FORMATS.find(([pattern]) => start.search(pattern) === 0);
  if (other) throw new LineError(first[0].line, other[1]);

  const header = findHeader(first, /\.[ct]sv(\.gz|\.zip)?$/i.test(path));
  const delimiter = delimiterOf((header ?? first.at(-1))?.text ?? '');
  const headings = header ? splitFields(header.text, delimiter) : [];
  const column = given ?? (headings.length > 1 ? wordColumn(headings) : undefined);
  const name = ({ line, text }: Row): string =>
    `Line ${line}, ${quote(text.replaceAll('\t', ' '))},`;
  if (header) notes.push(`${name(header)} was read as a header.`);
  else if (first.length && first[0].fields.length === 1 && wordColumn(first[0].fields) === 0) {
    notes.push(`${name(first[0])} was read as a word. If it is a header, put # before it.`);
  }
  if (column !== undefined && column !== given && headings.length > 2) {
    notes.push(`The words were read from column ${column + 1}, ${quote(headings[column])}.`);
  }
  return { header, column, delimiter: column === undefined ? DELIMITERS : delimiter };
}

/** `row` has tabs between its fields. */
function onlyTextField(row: string, line: number, { isAmendment }: WordListOptions): string {
  if (BARE_WORD.test(row)) return row;
  const fields = withoutComment(row).split('\t');
  const [word = '', second] = textFields(fields.map((field) => field.trim()));
  if (second === undefined) return word;
  const cause = `has several columns of text, ${quote(word)} and ${quote(second)}`;
  const remedy = 'Put one word on each line, or head the right column "word"';
  throw new LineError(line, `${cause}. ${remedy}${isAmendment ? '' : ' or give --column'}.`);
}

/** Takes off what people put around a word: a bullet, a rank or a count, and quotes. */
function bareEntry(field: string): string {
  if (BARE_WORD.test(field)) return field;
  const text = withoutComment(field).replace(BULLET, '').split(/\s+/).filter(isText).join(' ');
  return text.replace(QUOTED, '$1').trim();
}

/** Parses a file as CSV, where a row may span lines. */
async function forEachRow(
  { lines }: TextFile,
  delimiter: string[],
  read: (fields: string[], text: string, line: number) => void,
): Promise<void> {
  let line = 1;
  const parser = parse({
    ...CSV_OPTIONS,
    delimiter,
    max_record_size: 4 * MAX_LINE_LENGTH,
    on_record(fields: string[]) {
      const text = fields.join(delimiter[0]);
      read(fields, text, line);
      line += text.split('\n').length;
      return null;
    },
  });
  async function* text(): AsyncIterable<string> {
    for await (const some of lines) if (some.length) yield `${some.join('\n')}\n`;
  }
  await pipeline(text, parser).catch((error) => {
    throw error instanceof CsvError ? new LineError(line, OPEN_QUOTE) : error;
  });
}

export async function readWordList(
  file: TextFile,
  options: WordListOptions,
  collector: Collector,
): Promise<void> {
  const { header, column, delimiter } = findLayout(file, options.column, collector.notes);
  const sorter = new CaseSorter(collector, options.capitals);
  let headerText: string | undefined;
  let entries = 0;

  await forEachRow(file, delimiter, (fields, text, line) => {
    if (line === header?.line) return void (headerText = text);
    // Tables that were joined repeat their header.
    const isTitle = line < (header?.line ?? 0) || text === headerText;
    // A stray quote in a comment must not swallow the words below it.
    const lines = text.split('\n');
    if (isTitle || lines.every(isBlankOrComment)) return collector.skip(text, line);
    if (column === undefined && lines.length > 1) throw new LineError(line, OPEN_QUOTE);
    const field = column === undefined ? onlyTextField(text, line, options) : fields[column];
    if (field === undefined) {
      throw new LineError(line, `has no column ${Number(column) + 1}: ${quote(text)}.`);
    }
    if (field.includes('\n')) throw new LineError(line, OPEN_QUOTE);
    const entry = bareEntry(field);
    if (!entry) return collector.drop('with no word', text, line);
    entries++;
    if (entry.includes(' ')) collector.drop(PHRASES, entry, line);
    else sorter.offer(entry, line);
  });

  const phrases = collector.dropped.get(PHRASES);
  if (phrases && phrases.count > entries / 2) {
    const cause = `has several words, ${quote(phrases.text)}, as most lines do`;
    throw new LineError(phrases.line, `${cause}. Put one word on each line.`);
  }
  collector.checkEncoding(entries);
  sorter.finish();
  if (options.isAmendment && !entries) collector.notes.push('Warning: It holds no words.');
}
