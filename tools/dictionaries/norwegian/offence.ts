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

/** Makes a judge of words. A slur is left out of the dictionary, and a coarse word is marked. */
export function offenceJudge(): (word: string) => 'slur' | 'coarse' | undefined {
  const coarseEntries = readLabels('coarse');
  const coarse = matcherOf(coarseEntries);
  const slur = matcherOf(readLabels('slurs'));
  const innocent = matcherOf(readLabels('innocent'));
  return (word) => {
    const isSlur = slur.test(word);
    if ((!isSlur && !coarse.test(word)) || innocent.test(word)) return undefined;
    return isSlur && !coarseEntries.includes(`=${word}`) ? 'slur' : 'coarse';
  };
}
