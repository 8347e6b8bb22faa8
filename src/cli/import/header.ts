import { DELIMITERS, isBlankOrComment, splitFields, textFields, withoutComment } from './rows.ts';

/** Headings of a column of words, the likeliest first. */
const HEADINGS = [
  /^(word.?forms?|forms?|orðmynd(ir)?|beygingarmynd(ir)?|ordform):?$/i,
  /^(words?|orð|ord):?$/i,
  /^(word.?list|orðalisti|headword|lemma|uppflettiorð|term|token|entry|spelling|text):?$/i,
];
const MAX_TITLES = 6;

export interface Row {
  text: string;
  line: number;
  /** Those that are not empty. */
  fields: string[];
}

/** The delimiter that gives the row most columns. */
export function delimiterOf(row: string): string[] {
  const widths = DELIMITERS.map((delimiter) => splitFields(row, [delimiter]).length);
  return [DELIMITERS[widths.indexOf(Math.max(...widths))]];
}

/** The column that is headed as words, if any. */
export const wordColumn = (headings: string[]): number | undefined =>
  HEADINGS.map((name) => headings.findIndex((each) => name.test(each.normalize()))).find(
    (at) => at >= 0,
  );

export const rowsOf = (lines: string[]): Row[] =>
  lines
    .map(withoutComment)
    .map((text, at) => ({ text, line: at + 1, fields: splitFields(text).filter(Boolean) }))
    .filter(({ text }) => !isBlankOrComment(text));

const isAllText = ({ fields }: Row): boolean => textFields(fields).length === fields.length;

/** Tells whether a row's case or digits set it apart from another. */
const styleOf = ({ text }: Row): string =>
  [text === text.toLowerCase(), text === text.toUpperCase(), /\d/.test(text)].join();

function isHeader(row: Row, others: Row[], isTable: boolean): boolean {
  const isNamed = wordColumn(row.fields) !== undefined;
  // "word" and "orð" are words too.
  if (row.fields.length === 1) {
    const alike = others.filter((other) => styleOf(other) === styleOf(row));
    return isNamed && (isTable || alike.length < others.length / 2);
  }
  // A label that other rows have in the same column, such as "noun", shows that the row is data.
  const isLabel = (field: string, at: number): boolean =>
    wordColumn([field]) === undefined && others.some(({ fields }) => fields[at] === field);
  const below = others.filter(({ line }) => line > row.line);
  const isAboveNumbers = below.length > 0 && !below.some(isAllText);
  return isAllText(row) && !row.fields.some(isLabel) && (isNamed || isAboveNumbers);
}

/** The header among a word list's first rows. `isTable`: the file's name says that it is one. */
export function findHeader(rows: Row[], isTable: boolean): Row | undefined {
  return rows.slice(0, MAX_TITLES + 1).find((row, at) => {
    // Only titles stand above a header: phrases, or rows that are narrower than the table.
    const isTitle = ({ fields }: Row): boolean =>
      fields.length < row.fields.length || /\p{L}\S*\s+\p{L}/u.test(fields[0]);
    const others = rows.filter(({ text }) => text !== row.text);
    return rows.slice(0, at).every(isTitle) && isHeader(row, others, isTable);
  });
}
