import { execFileSync } from 'node:child_process';
import { parseAffFile } from '../../../src/cli/hunspell/aff-file.ts';
import { DicFile } from '../../../src/cli/hunspell/dic-file.ts';
import { expandEntries } from '../../../src/cli/hunspell/words.ts';

/** Each file is text or bytes. */
export const expand = (aff, dic) =>
  expandEntries(new DicFile(Buffer.from(dic), parseAffFile(Buffer.from(aff))));

export function wordsOf(aff, dic) {
  const words = new Set();
  for (const { forms } of expand(aff, dic)) forms.forEach((form) => words.add(form));
  return words;
}

/** Those of the words that the `hunspell` program accepts. `base` is the files' path, less .dic. */
export function acceptedByHunspell(base, words) {
  const output = execFileSync('hunspell', ['-d', base, '-i', 'UTF-8', '-G'], {
    input: `${words.join('\n')}\n`,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    maxBuffer: Infinity,
  });
  return new Set(output.toString().split('\n').filter(Boolean));
}
