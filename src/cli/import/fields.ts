export const DELIMITERS = '\t;,|';

/** Splits a row at any of the delimiters that is not inside quotes, and trims each field. */
export function splitFields(row: string, delimiters: string): string[] {
  const fields: string[] = [];
  let field = '';
  let isQuoted = false;
  for (const character of row) {
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted || !delimiters.includes(character)) field += character;
    else {
      fields.push(field.trim());
      field = '';
    }
  }
  return [...fields, field.trim()];
}

export const hasOpenQuote = (row: string): boolean => row.split('"').length % 2 === 0;

/** A blank line, a comment, an empty row of a spreadsheet, or Excel's note of the delimiter. */
export const isFiller = (row: string): boolean =>
  /^[\s"]*(#|\/\/|;+ [^;]*$|sep=.["\s]*$)|^[\s,;|"]*$/.test(row);
