// Reads the files of model-labelled words: words between spaces, # comments and [headings].
import { readFileSync } from 'node:fs';

/** Each word of a file, with the heading that it stands under. */
export function readLabelledWords(file: URL): { word: string; heading: string }[] {
  let heading = '';
  return readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .flatMap((line) => {
      if (line.startsWith('[')) heading = line.slice(1, -1);
      if (/^([[#]|$)/.test(line)) return [];
      return line.split(' ').map((word) => ({ word, heading }));
    });
}

export const readWordSet = (file: URL): Set<string> =>
  new Set(readLabelledWords(file).map(({ word }) => word));
