import type { Spelling } from '../../lexicon/alphabets/spelling.ts';
import { MAGIC } from '../../lexicon/format.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { fileLabel, InputError, withFile } from '../errors.ts';
import { isHunspell, readHunspell } from '../hunspell/read.ts';
import { lexiconFrom, resolveInput } from '../input/lexicon-file.ts';
import { readLines } from '../input/lines.ts';
import { openSource, type Source } from '../input/source.ts';
import { counted, progress } from '../terminal.ts';
import { binReader, findBinLayout } from './bin.ts';
import { CaseSorter } from './case-sorter.ts';
import { isFiller } from './fields.ts';
import type { Intake } from './intake.ts';
import type { LineReader } from './line-reader.ts';
import { wordListReader, type WordListOptions } from './word-list.ts';

export const MAX_INPUT_BYTES = 1000e6;
/** A file's format and layout are told from this many lines, after any comments at its top. */
const OPENING_LINES = 50;
const MAX_TOP_COMMENTS = 1000;
const PROGRESS_LINES = 5000;

/** An input that has been opened: a dictionary, or text that is yet to be read. */
export interface Input {
  path: string;
  source: Source;
  lexicon?: Lexicon;
}

export interface InputFacts {
  /** What the input turned out to be, for the summary. */
  description: string;
  credit?: string;
}

export const openInput = (path: string): Promise<Input> =>
  withFile(path, async () => {
    const source = await openSource(resolveInput(path), MAX_INPUT_BYTES);
    // A word list could start with the same letters, but holds no zero byte.
    const isLexicon = source.head.startsWith(MAGIC) && source.head.includes('\0');
    return { path, source, lexicon: isLexicon ? await lexiconFrom(source) : undefined };
  });

export function checkAlphabet({ letters }: Lexicon, { name, upperCase }: Spelling): void {
  if (letters.name !== name)
    throw new InputError(`its alphabet is "${letters.name}", not "${name}"`);
  if (letters.upperCase !== upperCase) {
    throw new InputError(`its letters are ${letters.upperCase}, not ${upperCase}`);
  }
}

function readLexicon(lexicon: Lexicon, intake: Intake): InputFacts {
  checkAlphabet(lexicon, intake.words.alphabet);
  for (const word of lexicon.words()) intake.offer(word, 0);
  intake.options.marks?.inherit(lexicon);
  return { description: `the dictionary "${lexicon.name}"`, credit: lexicon.credit };
}

function openingEnd(lines: string[]): number {
  const first = lines.slice(0, MAX_TOP_COMMENTS).findIndex((row) => !isFiller(row));
  return (first < 0 ? MAX_TOP_COMMENTS : first) + OPENING_LINES;
}

function chooseReader(
  { path, source }: Input,
  opening: string[],
  options: WordListOptions,
  intake: Intake,
): LineReader {
  const bin = findBinLayout(opening);
  if (bin) return binReader(bin, intake);
  if (source.zipped.length > 1) {
    const names = source.zipped.slice(0, 5).join(', ');
    throw new InputError(`the zip archive holds several files (${names}). Unzip it and name them.`);
  }
  return wordListReader(opening, path, options, intake);
}

async function readText(
  input: Input,
  options: WordListOptions,
  intake: Intake,
): Promise<InputFacts> {
  let reader: LineReader | undefined;
  let waiting: string[] = [];
  let line = 0;

  function readWaiting(): LineReader {
    reader ??= chooseReader(input, waiting.slice(0, openingEnd(waiting)), options, intake);
    for (const text of waiting) reader.read(text, ++line);
    waiting = [];
    return reader;
  }

  for await (const lines of readLines(input.source, intake.words.alphabet.lowerCase)) {
    waiting = waiting.concat(lines);
    if (reader || waiting.length > openingEnd(waiting)) readWaiting();
    if (line) progress(`Reading ${fileLabel(input.path)}: ${counted(line, 'line')}`);
  }
  const { format, credit, finish } = readWaiting();
  intake.checkEncoding(line);
  finish?.();
  const parts = [...input.source.zipped.slice(0, 1), format, counted(line, 'line')];
  return { description: parts.join(', '), credit };
}

async function readDic(
  { path, source }: Input,
  options: WordListOptions,
  intake: Intake,
): Promise<InputFacts> {
  const sorter = new CaseSorter(intake, options.capitals);
  let formCount = 0;
  for (const { entry, forms, isCoarse } of await readHunspell(path, source)) {
    for (const form of forms) {
      sorter.offer(form, entry.line);
      if (isCoarse) intake.markCoarse(form);
    }
    formCount += forms.length;
    if (entry.line % PROGRESS_LINES === 0) {
      progress(`Expanding ${fileLabel(path)}: ${counted(formCount, 'form')}`);
    }
  }
  sorter.finish();
  return { description: `a Hunspell dictionary, ${counted(formCount, 'form')}` };
}

/** Reads a word list, a BÍN download or a dictionary, whichever it turns out to be. */
export const readInput = (
  input: Input,
  options: WordListOptions,
  intake: Intake,
): Promise<InputFacts> =>
  withFile(input.path, () => {
    if (input.lexicon) return readLexicon(input.lexicon, intake);
    const read = isHunspell(input.path, input.source) ? readDic : readText;
    return read(input, options, intake);
  });
