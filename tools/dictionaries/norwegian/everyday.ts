import { possibleForms, WORD_CLASSES } from './inflect.ts';
import { readLabels } from './labels.ts';

/** Shorter words are split into parts by chance too often, so only the labels decide them. */
const SHORTEST_COMPOUND = 7;
const SHORTEST_PART = 3;

/** First parts that leave a word as plain as it was. */
const PREFIXES = `
  u av be an bak bort etter for fore fra fram frem gjen gjennom hoved inn med mis mot ned om opp over
  på sam sammen til tilbake under ut ved`;

/** The forms of labelled headwords, and those compounds of two of them that the dictionary has. */
export function everydayWords(words: string[]): string[] {
  const simple = new Set(readLabels('everyday/other'));
  const firstParts = new Set(PREFIXES.trim().split(/\s+/));
  const lastParts = new Set(readLabels('everyday/irregular'));
  for (const wordClass of WORD_CLASSES) {
    for (const headword of readLabels(`everyday/${wordClass}`)) {
      for (const form of possibleForms(headword, wordClass)) lastParts.add(form);
      if (headword.length < SHORTEST_PART) continue;
      for (const link of ['', 's', 'e']) firstParts.add(headword + link);
    }
  }

  function isCompound(word: string): boolean {
    if (word.length < SHORTEST_COMPOUND) return false;
    for (let at = 1; at <= word.length - SHORTEST_PART; at++) {
      if (firstParts.has(word.slice(0, at)) && lastParts.has(word.slice(at))) return true;
    }
    return false;
  }

  return words.filter((word) => simple.has(word) || lastParts.has(word) || isCompound(word));
}
