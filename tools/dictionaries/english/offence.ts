// The slurs, obscene and coarse words of English in all their forms, from the headwords in labels/.
import { readLabelledWords } from '../label-files.ts';

export function withS(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`, `${word}s`];
  if (word.endsWith('man')) return [`${word.slice(0, -3)}men`];
  if (/(s|x|z|ch|sh)$/.test(word)) return [`${word}es`, `${word}${word.at(-1)}es`];
  return word.endsWith('o') ? [`${word}s`, `${word}es`] : [`${word}s`];
}

function conjugate(verb: string): string[] {
  const doubles = /(^|[^aeiou])[aeiouy][bdgmptz]$/.test(verb);
  const stem = doubles ? verb + verb.at(-1) : verb.replace(/e$/, '');
  return [...withS(verb), `${stem}ed`, `${stem}ing`, `${stem}ings`];
}

function compare(adjective: string): string[] {
  const stem = adjective.replace(/e?y$/, 'i');
  return ['er', 'est', 'ly', 'ness', 'nesses'].map((ending) => stem + ending);
}

/** By the headings of the files. A form that doesn't exist does no harm: no list has it. */
const INFLECTIONS: Record<string, (headword: string) => string[]> = {
  nouns: withS,
  verbs: conjugate,
  adjectives: compare,
  forms: () => [],
};

function readForms(file: string): Set<string> {
  const headwords = readLabelledWords(new URL(`labels/${file}`, import.meta.url));
  return new Set(headwords.flatMap(({ word, heading }) => [word, ...INFLECTIONS[heading](word)]));
}

export const slurs = (): Set<string> => readForms('slurs.txt');
export const obsceneWords = (): Set<string> => readForms('obscene.txt');
export const coarseWords = (): Set<string> => readForms('coarse.txt');
