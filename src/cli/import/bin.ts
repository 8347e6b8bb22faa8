// The two download formats of Beygingarlýsing íslensks nútímamáls (BÍN).
import { InputError, LineError } from '../errors.ts';
import { counted } from '../terminal.ts';
import { DELIMITERS, isFiller, isText, splitFields } from './fields.ts';
import type { Intake } from './intake.ts';
import type { LineReader } from './line-reader.ts';

const CREDIT =
  'Beygingarlýsing íslensks nútímamáls. Stofnun Árna Magnússonar í íslenskum fræðum. ' +
  'Höfundur og ritstjóri Kristín Bjarnadóttir (CC BY-SA 4.0)';

// In both, a row starts with the headword, its id, word class and domain; the tag follows the form.
const FORMATS = [
  { name: 'SHsnid', fields: 6, form: 4 },
  { name: 'KRISTINsnid', fields: 15, form: 9 },
];
const ID = 1;
const WORD_CLASS = 2;
const DOMAIN = 3;

const WORD_CLASSES = /^(kk|kvk|hk|lo|so|ao|fn|pfn|abfn|afturbfn|to|töl|rt|gr|fs|st|uh|nhm)$/;
const PLURAL_QUESTION = /^SP-(.*-)?FT2?$/;

export interface BinLayout {
  format: (typeof FORMATS)[number];
  delimiter: string;
  /** Anything above this line is a title or a header that somebody added. */
  firstLine: number;
}

/** A spreadsheet may have written it as 1.234 or 1,2E+03. */
const isId = (field = ''): boolean => field !== '' && !isText(field);
const isWordClass = (field = ''): boolean => WORD_CLASSES.test(field.trim().normalize());

/** As against a title or a header. */
const isData = (fields: string[]): boolean => isId(fields[ID]) || isWordClass(fields[WORD_CLASS]);

/** A spreadsheet may pad rows with empty fields, and an editor may trim KRISTINsnid's last ones. */
function fits(fields: string[], { fields: count, form }: BinLayout['format']): boolean {
  if (fields.length === count) return true;
  return fields.length > form + 2 && !fields.slice(count).some((field) => field.trim());
}

/** How a BÍN download that starts with these lines is laid out, if it is one. */
export function findBinLayout(opening: string[]): BinLayout | undefined {
  for (const row of opening) {
    for (const delimiter of isFiller(row) ? '' : DELIMITERS) {
      const fields = splitFields(row, delimiter);
      if (!isId(fields[ID]) || !isWordClass(fields[WORD_CLASS])) continue;
      const format = FORMATS.find((format) => fits(fields, format));
      if (!format) continue;
      const first = opening.findIndex((other) => isData(splitFields(other, delimiter)));
      return { format, delimiter, firstLine: first + 1 };
    }
  }
}

export function binReader({ format, delimiter, firstLine }: BinLayout, intake: Intake): LineReader {
  if (intake.words.alphabet.name !== 'is') {
    throw new InputError('this is a BÍN download, which is Icelandic. Use --alphabet is.');
  }
  return {
    format: `BÍN, ${format.name}`,
    credit: CREDIT,
    read(row, line) {
      if (line < firstLine) return;
      const fields = row.includes('"') ? splitFields(row, delimiter) : row.split(delimiter);
      if (!fits(fields, format) || row[0] === '#') {
        if (isFiller(row)) return;
        const found = counted(fields.length, 'field');
        const cause = `has ${found}, where BÍN's ${format.name} has ${format.fields}`;
        throw new LineError(line, `${cause}. Is the file cut short or edited?`);
      }
      const form = fields[format.form].trim();
      if (!form) {
        if (!isFiller(row)) intake.drop('with no form', row, line);
      } else if (!isData(fields)) intake.drop('not a row of BÍN', row, line);
      else if (form !== form.toLowerCase()) {
        if (!intake.dropIfGarbled(form, line)) intake.drop('names and abbreviations', form, line);
      } else if (fields[DOMAIN].trim() === 'bibl') intake.drop('in the domain "bibl"', form, line);
      else if (PLURAL_QUESTION.test(fields[format.form + 1].trim())) {
        intake.drop('plural question forms', form, line);
      } else intake.offer(form, line);
    },
  };
}
