// Rows of a table, as spreadsheets and people write them.
import { parse, type Options } from 'csv-parse/sync';

export const DELIMITERS = ['\t', ';', ',', '|'];

export const CSV_OPTIONS: Options = {
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
  ltrim: true,
};

/** The fields of one line. A quote that the line leaves open is an ordinary character. */
export function splitFields(row: string, delimiter = DELIMITERS): string[] {
  const quote = row.split('"').length % 2 ? '"' : null;
  const options = { ...CSV_OPTIONS, delimiter, quote, skip_records_with_error: true };
  const [fields = [row]] = parse(row, options) as string[][];
  return fields.map((field) => field.trim());
}

/** A # that starts a spreadsheet's error, such as #DIV/0!, starts no comment. */
export const withoutComment = (row: string): string =>
  row.replace(/\s(#|\/\/)(?![A-Z/0]+[!?]|N\/A).*/s, '');

/** Anything but a count, a rank, a share, a date or a spreadsheet's error. */
export const isText = (field: string): boolean =>
  /[^\p{Nd}\s.,:'’%+\-–−()/]/u.test(field) &&
  !/^([-+]?[\d.,]+e[-+]?\d+|#?N\/A|#[A-Z/0]+[!?])$/i.test(field);

/** What programs write where they have no number. Some are words, when they come first. */
const NO_NUMBER = /^(NaN|nan|NA|NULL|null|None|-?[Ii]nf(inity)?)$/;

export const textFields = (fields: string[]): string[] =>
  fields.filter(isText).filter((field, index) => !index || !NO_NUMBER.test(field));

/** A blank line, a comment, an empty row of a spreadsheet, or Excel's note of the delimiter. */
export const isBlankOrComment = (row: string): boolean =>
  /^[\s"]*(#|\/\/|sep=.?["\s]*$)|^[\s,;|"]*$/.test(row);
