import type { Spelling } from '../../lexicon/alphabets/spelling.ts';
import { MAGIC } from '../../lexicon/format.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { BIN_CREDIT } from '../../lexicon/shipped.ts';
import { fileLabel, InputError, withFile } from '../errors.ts';
import { isHunspell, readHunspell } from '../hunspell/read.ts';
import { lexiconFrom, resolveInput } from '../input/lexicon-file.ts';
import { readLines } from '../input/text.ts';
import { peek } from '../input/chunks.ts';
import { openSource, type Source } from '../input/source.ts';
import { counted, progress, report } from '../terminal.ts';
import { findBinLayout, readBin } from './bin.ts';
import { CaseSorter } from './case-sorter.ts';
import type { Collector } from './collector.ts';
import { readWordList, type WordListOptions } from './word-list.ts';

export const MAX_INPUT_BYTES = 1000e6;
/** A file's format is told from this many lines, which leaves room for a licence at its top. */
const OPENING_LINES = 300;
const PROGRESS_LINES = 5000;

/** An input that has been opened: a dictionary, or text that is yet to be read. */
export interface Input {
  path: string;
  source: Source;
  lexicon?: Lexicon;
}

interface InputFacts {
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

function readLexicon(lexicon: Lexicon, collector: Collector): InputFacts {
  checkAlphabet(lexicon, collector.words.alphabet);
  for (const word of lexicon.words()) collector.offer(word, 0);
  return { description: `the dictionary "${lexicon.name}"`, credit: lexicon.credit };
}

async function readTextFile(
  { path, source }: Input,
  options: WordListOptions,
  collector: Collector,
): Promise<InputFacts> {
  let count = 0;
  async function* countLines(): AsyncIterable<string[]> {
    for await (const some of readLines(source, options.encoding)) {
      progress(`Reading ${fileLabel(path)}: ${counted((count += some.length), 'line')}`);
      yield some;
    }
  }
  const [read, lines] = await peek(countLines(), () => count >= OPENING_LINES);
  const opening = read.flat().slice(0, OPENING_LINES);
  const bin = findBinLayout(opening);
  if (!bin && source.zipped.length > 1) {
    const names = source.zipped.slice(0, 5).join(', ');
    throw new InputError(`the zip archive holds several files (${names}). Unzip it and name them.`);
  }
  if (bin) await readBin(lines, bin, collector);
  else await readWordList({ path, opening, lines }, options, collector);
  const format = bin ? `BÍN, ${bin.format.name}` : 'word list';
  const description = [...source.zipped.slice(0, 1), format, counted(count, 'line')].join(', ');
  return { description, credit: bin && BIN_CREDIT };
}

async function readDic(
  { path, source }: Input,
  options: WordListOptions,
  collector: Collector,
): Promise<InputFacts> {
  const sorter = new CaseSorter(collector, options.capitals);
  let formCount = 0;
  for (const { entry, forms, isCoarse } of await readHunspell(path, source)) {
    for (const form of forms) {
      sorter.offer(form, entry.line);
      if (isCoarse) collector.mark('coarse', form);
    }
    formCount += forms.length;
    if (entry.line % PROGRESS_LINES === 0) {
      progress(`Expanding ${fileLabel(path)}: ${counted(formCount, 'form')}`);
    }
  }
  collector.checkEncoding(formCount);
  sorter.finish();
  return { description: `a Hunspell dictionary, ${counted(formCount, 'form')}` };
}

/** Reads an input, whatever it turns out to be, and reports on its entries. Gives its credit. */
export async function readInput(
  input: Input,
  options: WordListOptions,
  collector: Collector,
  purpose: string,
): Promise<string | undefined> {
  const { path, source, lexicon } = input;
  const { description, credit } = await withFile(path, () => {
    if (lexicon) return readLexicon(lexicon, collector);
    return (isHunspell(path, source) ? readDic : readTextFile)(input, options, collector);
  });
  report([`Read ${fileLabel(path)} (${description})`, ...collector.summary(purpose)]);
  return credit;
}
