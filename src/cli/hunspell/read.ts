import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, withFile } from '../errors.ts';
import { collect } from '../input/chunks.ts';
import { openSource, type Source } from '../input/source.ts';
import { parseAffFile } from './aff-file.ts';
import { DicFile } from './dic-file.ts';
import { expandEntries, type ExpandedEntry } from './words.ts';

const MAX_FILE_BYTES = 100e6;
const DIC = /\.dic(\.gz)?$/i;

function findAffFile(dicPath: string): string | undefined {
  const names = ['.aff', '.AFF', '.aff.gz'].map((ending) => dicPath.replace(DIC, ending));
  return names.find((name) => existsSync(name));
}

/** A word processor's own list is also called .dic, but has no count on top and no .aff. */
export function isHunspell(path: string, { head }: Source): boolean {
  const startsWithCount = /^(\xef\xbb\xbf)?\d+[ \t]*[\r\n]/.test(head);
  return DIC.test(path) && (startsWithCount || !!findAffFile(path));
}

async function readWhole(source: Source): Promise<Buffer> {
  const file = await collect(source.chunks, MAX_FILE_BYTES);
  if (file.includes(0))
    throw new InputError('it is UTF-16, or no text. Save it in the encoding that SET names.');
  return file;
}

/** Expands the .dic at `path`, whose bytes `source` gives, by the .aff that lies beside it. */
export async function readHunspell(path: string, source: Source): Promise<Iterable<ExpandedEntry>> {
  const affPath = findAffFile(path);
  if (!affPath) {
    const name = basename(path).replace(DIC, '.aff');
    throw new InputError(`this is a Hunspell dictionary, and needs its ${name} beside it`);
  }
  const dic = await readWhole(source);
  const aff = await withFile(affPath, async () => {
    const file = await readWhole(await openSource(affPath, MAX_FILE_BYTES));
    if (!file.toString().trim() && dic.includes('/')) {
      throw new InputError('it is empty, though the words have affix flags');
    }
    return parseAffFile(file);
  });
  return expandEntries(new DicFile(dic, aff));
}
