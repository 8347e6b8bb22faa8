import type { Offence } from '../../../src/lexicon/icelandic-offence.ts';
import { readLabels } from './labels.ts';

/** The endings of nouns, adjectives and verbs. Too many is the safe side here. */
const ENDING =
  '(?:e|a|en|et|er|ene|ne|ere|erne|est|este|t|te|ede|ete|es|ende|ing(?:en|a|er|ene)?)?';

function patternOf(entry: string): string {
  if (entry.startsWith('=')) return entry.slice(1);
  // A final -e gives way to an ending, but the stem without it may be another word.
  const stem = entry.replace(/e$/, '(?=[aei])');
  return stem.replaceAll('*', '.*') + ENDING;
}

const matcherOf = (entries: string[]): RegExp =>
  new RegExp(`^(?:${entries.map(patternOf).join('|')})$`);

/** Makes a judge of words. */
export function offenceJudge(): (word: string) => Offence | undefined {
  const coarseEntries = readLabels('coarse');
  const innocent = matcherOf(readLabels('innocent'));
  const worstFirst = [
    ['slur', matcherOf(readLabels('slurs'))],
    ['obscene', matcherOf(readLabels('obscene'))],
    ['coarse', matcherOf(coarseEntries)],
  ] as const;
  return (word) => {
    const [offence] = worstFirst.find(([, matcher]) => matcher.test(word)) ?? [];
    if (!offence || innocent.test(word)) return undefined;
    return coarseEntries.includes(`=${word}`) ? 'coarse' : offence;
  };
}
