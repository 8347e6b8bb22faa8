// The two download formats of Beygingarlýsing íslensks nútímamáls (BÍN).
import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import { offenceOf, type Offence } from '../../lexicon/icelandic-offence.ts';
import { InputError, LineError } from '../errors.ts';
import { counted } from '../terminal.ts';
import { DELIMITERS, isBlankOrComment, isText, splitFields } from './rows.ts';
import type { Collector } from './collector.ts';

// In both, a row starts with the headword, its id, word class and domain; the tag follows the form.
const FORMATS = [
  { name: 'SHsnid', fields: 6, form: 4 },
  { name: 'KRISTINsnid', fields: 15, form: 9 },
];
const HEADWORD = 0;
const ID = 1;
const WORD_CLASS = 2;
const DOMAIN = 3;

const WORD_CLASSES = /^(kk|kvk|hk|lo|so|ao|fn|pfn|abfn|afturbfn|to|töl|rt|gr|fs|st|uh|nhm)$/;
const PLURAL_QUESTION = /^SP-(.*-)?FT2?$/;
/** Slips in the database: bare endings, and a tripled t. */
const FAULTY_FORM = /^(num|ina|irnar|irnir)$|ttt$/;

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
    for (const delimiter of isBlankOrComment(row) ? [] : DELIMITERS) {
      const fields = splitFields(row, [delimiter]);
      if (!isId(fields[ID]) || !isWordClass(fields[WORD_CLASS])) continue;
      const format = FORMATS.find((format) => fits(fields, format));
      if (!format) continue;
      const first = opening.findIndex((other) => isData(splitFields(other, [delimiter])));
      return { format, delimiter, firstLine: first + 1 };
    }
  }
}

/** Why word games leave a row's form out, if they do. */
function reasonToDrop(form: string, domain: string, tag: string): string | undefined {
  if (form !== form.toLowerCase()) return 'names and abbreviations';
  if (domain === 'bibl') return 'in the domain "bibl"';
  if (PLURAL_QUESTION.test(tag)) return 'plural question forms';
  return FAULTY_FORM.test(form) ? 'faulty rows' : undefined;
}

export async function readBin(
  lines: AsyncIterable<string[]>,
  { format, delimiter, firstLine }: BinLayout,
  collector: Collector,
): Promise<void> {
  if (collector.words.alphabet.name !== 'is') {
    throw new InputError('this is a BÍN download, which is Icelandic. Use --alphabet is.');
  }
  // A headword's rows stand together, so it is judged once.
  let headword = '';
  let offence: Offence | undefined;
  // These wait until it is known which of them an innocent word has too.
  const obsceneForms: { form: string; line: number }[] = [];

  function readForm(form: string, fields: string[], line: number): void {
    const reason = reasonToDrop(form, fields[DOMAIN].trim(), fields[format.form + 1].trim());
    if (reason) return collector.drop(reason, form, line);
    if (fields[HEADWORD] !== headword) {
      headword = fields[HEADWORD];
      offence = offenceOf(headword.trim().normalize());
    }
    // A slur's form that an innocent word has too comes in by that word's row, as coarse.
    if (offence) collector.mark('coarse', form);
    if (offence === 'slur') collector.drop('forms of slurs', `${form[0]}…`, line);
    else if (offence === 'obscene') obsceneForms.push({ form, line });
    else collector.offer(form, line);
  }

  function readRow(row: string, line: number): void {
    // BÍN's own files have no quotes, and a CSV parser would take minutes over their 7 million rows.
    const fields = row.includes('"') ? splitFields(row, [delimiter]) : row.split(delimiter);
    const form = fits(fields, format) && row[0] !== '#' ? fields[format.form].trim() : undefined;
    if (line < firstLine || (!form && isBlankOrComment(row))) return collector.skip(row, line);
    if (form === undefined) {
      const found = counted(fields.length, 'field');
      const cause = `has ${found}, where BÍN's ${format.name} has ${format.fields}`;
      throw new LineError(line, `${cause}. Is the file cut short or edited?`);
    }
    if (form && isData(fields)) readForm(form, fields, line);
    else collector.drop('not a row of BÍN', row, line);
  }

  let line = 0;
  for await (const rows of lines) for (const row of rows) readRow(row, ++line);
  for (const { form } of obsceneForms) {
    const isShared = collector.words.has(toLetters(form));
    if (!isShared || offenceOf(form.normalize()) === 'obscene') collector.mark('obscene', form);
  }
  for (const each of obsceneForms) collector.offer(each.form, each.line);
  collector.checkEncoding(line);
}
