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

const TRAILING_COMMENT = /\s(#|\/\/)(?![A-Z/0]+[!?]|N\/A).*/s;

export const withoutComment = (row: string): string => row.replace(TRAILING_COMMENT, '');

/** Anything but a count, a rank, a share, a date or a spreadsheet's error. */
export const isText = (field: string): boolean =>
  /[^\p{Nd}\s.,:'’%+\-–−()/]/u.test(field) &&
  !/^([-+]?[\d.,]+e[-+]?\d+|#?N\/A|#[A-Z/0]+[!?])$/i.test(field);

/** What programs write where they have no number. Some are words, when they come first. */
const NO_NUMBER = /^(NaN|nan|NA|NULL|null|None|-?[Ii]nf(inity)?)$/;

export const textFields = (fields: string[]): string[] =>
  fields.filter(isText).filter((field, index) => !index || !NO_NUMBER.test(field));

export const hasOpenQuote = (row: string): boolean => row.split('"').length % 2 === 0;

/** A blank line, a comment, an empty row of a spreadsheet, or Excel's note of the delimiter. */
export const isFiller = (row: string): boolean =>
  /^[\s"]*(#|\/\/|;+ [^;]*$|sep=.["\s]*$)|^[\s,;|"]*$/.test(row);
