import { icelandic } from '../../lexicon/alphabets/is.ts';
import { compileWordSet } from '../../lexicon/compile.ts';
import { BIN_CREDIT, shippedFiles, TILES_LENGTHS } from '../../lexicon/shipped.ts';
import { WordSet } from '../../lexicon/word-set.ts';
import { InputError, withFile } from '../errors.ts';
import { mergeWords, type MergedWords } from '../import/merge-words.ts';
import { MAX_INPUT_BYTES } from '../import/read-input.ts';
import { shippedPath } from '../input/lexicon-file.ts';
import { MAX_ZIP_BYTES, unpack } from '../input/source.ts';
import { counted, progress, report } from '../terminal.ts';
import { download } from './download.ts';

export const BIN_URL = 'https://bin.arnastofnun.is/django/api/nidurhal/?file=SHsnid.csv.zip';

const DOWNLOAD_LIMITS = { bytes: MAX_ZIP_BYTES, silenceMs: 30_000, totalMs: 30 * 60_000 };

const LICENCE = [
  'BÍN is under CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/), and so are the',
  'dictionaries made from it. They carry this credit, which the game shows:',
  `  ${BIN_CREDIT}`,
];

async function downloadWords(url: string): Promise<MergedWords> {
  const source = await withFile(url, () => unpack(download(url, DOWNLOAD_LIMITS), MAX_INPUT_BYTES));
  if (!source.zipped.length) {
    throw new InputError(`${url}: what came is not a zip archive. Has the address changed?`);
  }
  const shipped = [shippedPath('is-tiles')];
  const merged = await mergeWords({
    alphabet: icelandic,
    inputs: [{ path: url, source }],
    ...TILES_LENGTHS,
    add: [],
    block: [],
    marks: { everyday: shipped, coarse: shipped },
  });
  if (!merged.credits.includes(BIN_CREDIT)) {
    throw new InputError(`${url}: the archive holds neither of BÍN's formats`);
  }
  return merged;
}

/** Downloads BÍN, and makes the files that take the shipped Icelandic ones' place, by name. */
export async function buildFromBin(url: string): Promise<Map<string, Uint8Array>> {
  report([...LICENCE, `Downloading ${url}`]);
  const { words, marks } = await downloadWords(url);
  const files = new Map<string, Uint8Array>();
  for (const { file, shortest, longest } of shippedFiles('is')) {
    const fitting = new WordSet(icelandic);
    for (const word of words) {
      if (word.length >= shortest && word.length <= longest) fitting.add(word);
    }
    if (!fitting.size) throw new InputError(`${url}: it holds no words for ${file}`);
    progress(`Compiling ${file}`);
    const labels = { name: 'is', credit: BIN_CREDIT };
    const bytes = compileWordSet(fitting, icelandic, labels, marks);
    report([`Built ${file}: ${counted(fitting.size, 'word')} in ${counted(bytes.length, 'byte')}`]);
    files.set(file, bytes);
  }
  return files;
}
