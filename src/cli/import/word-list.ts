import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import { LineError } from '../errors.ts';
import { quote } from '../terminal.ts';
import { MAX_LINE_LENGTH } from '../input/lines.ts';
import { CaseSorter, type Capitals } from './case-sorter.ts';
import {
  hasOpenQuote,
  isFiller,
  isText,
  splitFields,
  textFields,
  withoutComment,
} from './fields.ts';
import type { Intake } from './intake.ts';
import type { LineReader } from './line-reader.ts';
import { findTableLayout, type TableLayout } from './table-layout.ts';

const PHRASES = 'several words on a line';

const BARE_WORD = /^\p{L}+$/u;
const BULLET = /^[-*•–]\s+/;
const QUOTED = /^['“”„‘’‚«»`](.+)['“”‘’«»`]$/s;

const OTHER_TEXT_FORMATS: [start: RegExp, cause: string][] = [
  [/^<[!?a-z]/i, 'starts an HTML or XML page, not a word list. Did a download fail?'],
  [/^(\{|\[\s*($|["{[]))/, 'starts JSON, not a word list. Put one word on each line.'],
  [/^document\.currentScript/, 'starts the script copy of a dictionary. Give the .lex file.'],
];

export interface WordListOptions {
  /** Counted from 0. */
  column?: number;
  capitals?: Capitals;
  /** A list to add, block or mark, which the command's options for lists do not reach. */
  isAmendment?: boolean;
}

/** Takes off what people put around a word: a bullet, a rank or a count, and quotes. */
function unwrap(field: string): string {
  if (BARE_WORD.test(field)) return field;
  const text = field.replace(BULLET, '').split(/\s+/).filter(isText).join(' ');
  return text.replace(QUOTED, '$1').trim();
}

function refuseOtherFormats(opening: string[]): void {
  const index = opening.findIndex((row) => !isFiller(row));
  const first = opening[index]?.trim() ?? '';
  const other = OTHER_TEXT_FORMATS.find(([start]) => start.test(first));
  if (other) throw new LineError(index + 1, other[1]);
  const flagged = opening.findIndex((row) => /^\p{L}+\/\S/u.test(row));
  if (/^\d+$/.test(first) && flagged >= 0) {
    const remedy = 'Give the .dic file, with its .aff beside it';
    throw new LineError(flagged + 1, `has Hunspell affix flags. ${remedy}.`);
  }
}

/** Says what was guessed of a table's layout. */
function noteLayout(layout: TableLayout, header: string | undefined, intake: Intake): void {
  const { headerLine, column = 0, chosenHeading, doubtful } = layout;
  const { notes, words } = intake;
  if (header) {
    notes.push(`Line ${headerLine}, ${quote(header.replaceAll('\t', ' '))}, was read as a header.`);
  }
  if (chosenHeading) {
    const remedy = intake.options.matcher ? '' : ' --column chooses another.';
    notes.push(`The words were read from column ${column + 1}, ${quote(chosenHeading)}.${remedy}`);
  }
  if (doubtful && words.canHold(toLetters(doubtful.text, words.alphabet))) {
    const entry = `Line ${doubtful.line}, ${quote(doubtful.text)},`;
    notes.push(`${entry} was read as a word. If it is a header, put # before it.`);
  }
}

function findWordField(
  row: string,
  line: number,
  { column, delimiters }: TableLayout,
  { isAmendment }: WordListOptions,
): string {
  if (column !== undefined) {
    const field = splitFields(row, delimiters)[column];
    if (field !== undefined) return withoutComment(field);
    throw new LineError(line, `has no column ${column + 1}: ${quote(row)}.`);
  }
  const fields = textFields(splitFields(withoutComment(row), delimiters));
  if (fields.length < 2) return fields[0] ?? '';
  const cause = `has several columns of text, ${quote(fields[0])} and ${quote(fields[1])}`;
  const remedy = 'Put one word on each line, or head the right column "word"';
  throw new LineError(line, `${cause}. ${remedy}${isAmendment ? '' : ' or give --column'}.`);
}

const neverClosed = (line: number): LineError =>
  new LineError(line, 'opens a quote that is never closed.');

export function wordListReader(
  opening: string[],
  path: string,
  options: WordListOptions,
  intake: Intake,
): LineReader {
  refuseOtherFormats(opening);
  const layout = findTableLayout(opening, path, options.column);
  const { headerLine, column } = layout;
  const sorter = new CaseSorter(intake, options.capitals);
  // Tables that were joined repeat it.
  const header = opening[headerLine - 1] as string | undefined;
  noteLayout(layout, header, intake);
  let entries = 0;
  // A table's row whose quoted field goes on over the next line.
  let openRow: { text: string; line: number } | undefined;

  function readRow(row: string, line: number): void {
    const entry = unwrap(findWordField(row, line, layout, options));
    if (!entry) return intake.drop('with no word', row.trim(), line);
    entries++;
    if (entry.includes(' ')) intake.drop(PHRASES, entry, line);
    else sorter.offer(entry, line);
  }

  return {
    format: 'word list',
    read(text, line) {
      if (openRow) {
        [text, line] = [`${openRow.text} ${text}`, openRow.line];
        if (text.length > MAX_LINE_LENGTH) throw neverClosed(line);
      } else if (line <= headerLine) {
        return line < headerLine ? intake.skip(text, line) : undefined;
      } else if (!column && BARE_WORD.test(text)) {
        entries++;
        return sorter.offer(text, line);
      } else if (text === header || isFiller(text)) {
        return intake.skip(text, line);
      }
      const opensField = column !== undefined && /(^|[\t;,|])\s*"/.test(text);
      openRow = opensField && hasOpenQuote(text) ? { text, line } : undefined;
      if (!openRow) readRow(text, line);
    },
    finish() {
      if (openRow) throw neverClosed(openRow.line);
      const phrases = intake.dropped.get(PHRASES);
      if (phrases && phrases.count > entries / 2) {
        const cause = `has several words, ${quote(phrases.text)}, as most lines do`;
        throw new LineError(phrases.line, `${cause}. Put one word on each line.`);
      }
      sorter.finish();
      if (options.isAmendment && !entries) intake.notes.push('Warning: It holds no words.');
    },
  };
}
