// Which English words people know: by SCOWL's levels, corrected by labels/kinds.txt.
import { readLabelledWords } from '../label-files.ts';
import { withS } from './offence.ts';
import { readScowl } from './scowl.ts';

/** The last of SCOWL's levels whose words an ordinary adult knows. */
const EVERYDAY_LEVEL = 40;

/** The last level that Sóló counts, by length. The shorter a word, the oftener chance makes it. */
const FAMILIAR_LEVELS = { 3: 50, 4: 55, 5: 60 };

const labelled = (...headings: string[]): string[] =>
  readLabelledWords(new URL('labels/kinds.txt', import.meta.url))
    .filter(({ heading }) => headings.includes(heading))
    .map(({ word }) => word);

function without(words: string[], others: string[]): Set<string> {
  const kept = new Set(words);
  for (const word of others) kept.delete(word);
  return kept;
}

export const everydayWords = (): Set<string> =>
  without([...readScowl(EVERYDAY_LEVEL), ...labelled('everyday')], labelled('rare', 'obscure'));

/** The short words that Sóló counts beside the everyday ones. */
export function familiarWords(): Set<string> {
  const byLevel = Object.entries(FAMILIAR_LEVELS).flatMap(([length, level]) =>
    [...readScowl(level)].filter((word) => word.length === Number(length)),
  );
  const byLabel = labelled('everyday', 'familiar').filter((word) => word.length > 2);
  return without([...byLevel, ...byLabel, ...byLabel.flatMap(withS)], labelled('obscure'));
}
