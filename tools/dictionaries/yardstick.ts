import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../src/lexicon/load.ts';

export const DEFAULT_FOLDER = fileURLToPath(new URL('../../../shared/data', import.meta.url));

export interface Sample {
  lexicon: Lexicon;
  /** The dictionary's words, of the half that the yardstick covers. */
  ours: Set<string>;
  yardstick: Set<string>;
  common: Set<string>;
}

/** The yardstick holds only the words whose code points add up to an even number. */
export const isInHalf = (word: string): boolean =>
  [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 2 === 0;

export function readList(folder: string, name: string): Set<string> {
  const path = join(folder, name);
  if (!existsSync(path)) {
    throw new Error(`${path} is missing. Name the folder that holds the Icelandic yardstick.`);
  }
  try {
    return new Set(gunzipSync(readFileSync(path)).toString().split(/\s+/).filter(Boolean));
  } catch (cause) {
    throw new Error(`${path} is not a readable gzip file.`, { cause });
  }
}

export async function readShipped(name: string): Promise<Lexicon> {
  const path = fileURLToPath(new URL(`../../dist/lexicons/${name}.lex`, import.meta.url));
  if (!existsSync(path)) throw new Error(`${path} is missing. Run "npm run build" first.`);
  return loadLexicon(readFileSync(path));
}

export async function readSample(folder = DEFAULT_FOLDER): Promise<Sample> {
  const yardstick = readList(folder, 'icelandic-half.txt.gz');
  const common = readList(folder, 'icelandic-common-half.txt.gz');
  const lexicon = await readShipped('is');
  const ours = [...lexicon.words()].map((word) => word.toLowerCase()).filter(isInHalf);
  return { lexicon, ours: new Set(ours), yardstick, common };
}

/** The percentage of the words, within a range of lengths, that are also among the others. */
export function percentFound(
  words: Set<string>,
  others: Set<string>,
  shortest = 3,
  longest = 10,
): number {
  const inRange = [...words].filter(({ length }) => length >= shortest && length <= longest);
  return (100 * inRange.filter((word) => others.has(word)).length) / inRange.length;
}

const LENGTHS = [
  [3, 3],
  [4, 4],
  [5, 5],
  [6, 6],
  [7, 10],
];

export const percent = (value: number): string => `${value.toFixed(1)}%`;

/** The figures that the manual gives, under a row of headings. */
export function tableOf({ ours, yardstick, common }: Sample): string[][] {
  return [
    ['Letters', 'Recall', 'Precision'],
    ...LENGTHS.map(([shortest, longest]) => [
      shortest === longest ? `${shortest}` : `${shortest}-${longest}`,
      percent(percentFound(yardstick, ours, shortest, longest)),
      percent(percentFound(ours, yardstick, shortest, longest)),
    ]),
    ['Common', percent(percentFound(common, ours))],
  ];
}
