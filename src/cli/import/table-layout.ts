import { DELIMITERS, isFiller, splitFields, textFields, withoutComment } from './fields.ts';

/** Headings of a column of words, the likeliest first. */
const HEADINGS = [
  /^(word ?forms?|forms?|orðmynd(ir)?|beygingarmynd(ir)?|ordform)$/,
  /^(words?|orð|ord)$/,
  /^(word ?list|orðalisti|headword|lemma|uppflettiorð|term|token|entry|spelling|text)$/,
];
const FEWEST_SORTED_ROWS = 4;
const MAX_TITLES = 6;

export interface TableLayout {
  /** The line of the header row, with any titles above it. 0 if there is none. */
  headerLine: number;
  /** Where the words are, if a header or the user says. Otherwise a row must have one text field. */
  column?: number;
  delimiters: string;
  /** The column's heading, if the header had other columns of text to choose from. */
  chosenHeading?: string;
  /** A first entry that could be a heading or a word, and is read as a word. */
  doubtful?: { text: string; line: number };
}

interface Row {
  text: string;
  line: number;
  /** Those that are not empty. */
  fields: string[];
}

const plain = (field: string): string =>
  field.normalize().toLowerCase().replace(/[_-]/g, ' ').replace(/[:']/g, '');

const isAllText = (fields: string[]): boolean => textFields(fields).length === fields.length;

const isHeading = (field: string): boolean => HEADINGS.some((names) => names.test(plain(field)));

/** The delimiter that gives the row most columns. */
function delimiterOf(row: string): string {
  const widths = [...DELIMITERS].map((delimiter) => splitFields(row, delimiter).length);
  return Math.max(...widths) > 1 ? DELIMITERS[widths.indexOf(Math.max(...widths))] : DELIMITERS;
}

/** Whether a first row like "word" or "orð", which are words themselves, stands apart from the rest. */
function standsApart([first, ...rest]: Row[], path: string): boolean {
  const isLower = ({ text }: Row): boolean => text === text.toLowerCase();
  const isUpper = ({ text }: Row): boolean => text === text.toUpperCase();
  const hasNumber = ({ text }: Row): boolean => /\d/.test(text);
  const isSorted = (rows: Row[]): boolean =>
    rows.every(({ text }, i) => !i || rows[i - 1].text.localeCompare(text, 'is') <= 0);
  return (
    /\.[ct]sv(\.gz|\.zip)?$/i.test(path) ||
    (rest.length > 0 && rest.every(hasNumber)) ||
    (!isLower(first) && !rest.every(isUpper)) ||
    (!isUpper(first) && rest.length > 0 && rest.every(isUpper)) ||
    (rest.length >= FEWEST_SORTED_ROWS && isSorted(rest) && !isSorted([first, rest[0]]))
  );
}

/** A label such as "kk" that other rows have in the same place shows that the row is data. */
function sharesALabel(row: Row, rows: Row[]): boolean {
  const others = rows.filter(({ text }) => text !== row.text);
  return row.fields.some(
    (field, at) => !isHeading(field) && others.some(({ fields }) => fields[at] === field),
  );
}

/** The layout that the first of the rows gives as a header, if it is one. */
function readHeader(rows: Row[], path: string, plainLayout: TableLayout): TableLayout | undefined {
  const [row, ...below] = rows;
  const { text, line: headerLine, fields } = row;
  if (fields.length === 1) {
    const isHeader = isHeading(fields[0]) && standsApart(rows, path);
    return isHeader ? { ...plainLayout, headerLine } : undefined;
  }
  if (!isAllText(fields) || sharesALabel(row, below)) return undefined;
  if (!fields.some(isHeading)) {
    const isAboveNumbers = below.length > 0 && below.every((other) => !isAllText(other.fields));
    return isAboveNumbers ? { ...plainLayout, headerLine } : undefined;
  }
  const delimiters = delimiterOf(text);
  if (plainLayout.column !== undefined) return { ...plainLayout, headerLine, delimiters };
  const names = splitFields(text, delimiters);
  const named = HEADINGS.map((heading) => names.findIndex((name) => heading.test(plain(name))));
  const column = named.find((at) => at >= 0);
  const hadChoice = below.some((other) => textFields(other.fields).length > 1);
  const chosenHeading = hadChoice && column !== undefined ? names[column] : undefined;
  return { headerLine, column, delimiters, chosenHeading };
}

/** Only a title may stand above a header: a phrase, or a row that is narrower than the table. */
const isTitleOf = (header: Row, { fields }: Row): boolean =>
  fields.length < header.fields.length || /\p{L}\S*\s+\p{L}/u.test(fields[0]);

/** Finds the header row and the column of words from a word list's opening lines. */
export function findTableLayout(opening: string[], path: string, column?: number): TableLayout {
  const rows: Row[] = opening
    .map(withoutComment)
    .map((text, i) => ({
      text,
      line: i + 1,
      fields: splitFields(text, DELIMITERS).filter(Boolean),
    }))
    .filter(({ text }) => !isFiller(text));
  const layout: TableLayout = { headerLine: 0, column, delimiters: DELIMITERS };
  if (column !== undefined && rows.length) layout.delimiters = delimiterOf(rows.at(-1)!.text);

  for (const [index, row] of rows.slice(0, MAX_TITLES + 1).entries()) {
    const above = rows.slice(0, index);
    if (!above.every((title) => isTitleOf(row, title)) || sharesALabel(row, above)) continue;
    const found = readHeader(rows.slice(index), path, layout);
    if (found) return found;
  }
  const first = rows.at(0);
  if (first?.fields.length !== 1 || !isHeading(first.fields[0])) return layout;
  return { ...layout, doubtful: { text: first.fields[0], line: first.line } };
}
