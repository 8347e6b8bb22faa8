import { DELIMITERS, isFiller, splitFields, textFields, withoutComment } from './fields.ts';

/** Headings of a column of words, the likeliest first. */
const HEADINGS = [
  /^(word ?forms?|forms?|orðmynd(ir)?|beygingarmynd(ir)?|ordform)$/,
  /^(words?|orð|ord)$/,
  /^(word ?list|orðalisti|headword|lemma|uppflettiorð|term|token|entry|spelling|text)$/,
];
const FEWEST_SORTED_ROWS = 4;

export interface TableLayout {
  /** The line of the header row, with any titles above it. 0 if there is none. */
  headerLine: number;
  /** Where the words are, if a header or the user says. Otherwise a row must have one text field. */
  column?: number;
  delimiters: string;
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

  for (const [index, { text, line, fields }] of rows.entries()) {
    const below = rows.slice(index + 1);
    const allHold = (test: (fields: string[]) => boolean): boolean =>
      below.length > 0 && below.every((row) => test(row.fields));
    const isLabels = isAllText(fields);

    if (isLabels && fields.length > 1 && fields.some(isHeading)) {
      const delimiters = delimiterOf(text);
      const names = splitFields(text, delimiters).map(plain);
      const named = HEADINGS.map((heading) => names.findIndex((name) => heading.test(name)));
      return { headerLine: line, column: column ?? named.find((at) => at >= 0), delimiters };
    }
    if (isLabels && fields.length > 1 && allHold((other) => !isAllText(other))) {
      return { ...layout, headerLine: line };
    }
    if (fields.length === 1 && isHeading(fields[0])) {
      if (index || standsApart(rows, path)) return { ...layout, headerLine: line };
      return { ...layout, doubtful: { text: fields[0], line } };
    }
    // Only a title may stand above a header: a phrase, or a short row above a wider table.
    const isTitle =
      /\p{L}\S*\s+\p{L}/u.test(fields[0]) ||
      below.some((row) => row.fields.length > 1 && isAllText(row.fields));
    if (!isTitle || index > 5) break;
  }
  return layout;
}
