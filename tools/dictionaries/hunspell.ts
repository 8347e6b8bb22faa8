import { parseAffFile } from '../../src/cli/hunspell/aff-file.ts';
import { DicFile } from '../../src/cli/hunspell/dic-file.ts';
import { expandEntries } from '../../src/cli/hunspell/words.ts';
import { readPackageFile, type SourcePackage } from './packages.ts';

export interface HunspellEntry {
  stem: string;
  /** The stem and every word that its affix flags make. */
  forms: string[];
  flags: readonly string[];
  /** Morphological fields, such as `po:no` for a noun. */
  fields: string[];
}

export function readHunspell(name: SourcePackage & `dictionary-${string}`): HunspellEntry[] {
  const aff = parseAffFile(readPackageFile(name, 'index.aff'));
  const dic = new DicFile(readPackageFile(name, 'index.dic'), aff);
  return Array.from(expandEntries(dic), ({ entry, forms }) => ({ ...entry, forms }));
}
