import type { FormGroup, Paradigm } from './grammar/paradigm.ts';
import { remember } from './remember.ts';
import { isInCompleteRange, type Sources } from './sources.ts';

/** How often a word might be used, from hardly ever to all the time, and how many words are so. */
const USAGE = [0.03, 0.15, 0.7, 3, 15, 100];
const USAGE_SHARE = [0.15, 0.25, 0.25, 0.17, 0.11, 0.07];

/** What it costs a paradigm to lack a known form, and to make a form that is known to be wrong. */
const UNEXPLAINED = 0.004;
const CONTRADICTED = 0.03;

/** What it gains by making a form that only Hunspell knows. */
const CONFIRMED = 4;

/** What the sources say of one form, as a form of one headword. */
interface Testimony {
  factor: number;
  isWanted: boolean;
  /** Whether the corpus has the form, where that tells how much the headword is used. */
  inCorpus?: boolean;
  countedFor?: Paradigm;
}

/**
 * Gives how likely the sources are to look as they do if a headword has some paradigm. `known` is
 * the headword's forms in lemma-is, and `wanted` the forms that need explaining.
 */
export function likelihoods(
  known: string[],
  wanted: string[],
  { owners, classified, loose }: Sources,
): (paradigm: Paradigm) => number {
  const testify = (form: string): Testimony => {
    const isWanted = wanted.includes(form);
    if (isWanted || known.includes(form)) {
      // A form that would be listed anyway says nothing about use.
      const telling = isWanted && owners.get(form) === 1 && !isInCompleteRange(form);
      return { factor: 1, isWanted, inCorpus: telling || undefined };
    }
    // lemma-is names every headword of each form that it lists.
    if (isInCompleteRange(form) || owners.has(form)) return { factor: CONTRADICTED, isWanted };
    if (loose.has(form) || classified.has(form)) return { factor: CONFIRMED, isWanted };
    return { factor: 1, isWanted, inCorpus: false };
  };
  const ofForm = remember(testify);
  const ofGroup = remember((group: FormGroup) => group.forms.map(ofForm));

  return (paradigm) => {
    const byUsage = USAGE_SHARE.slice();
    let factor = 1;
    let unexplained = wanted.length;
    for (const group of paradigm.groups) {
      let found = 0;
      let missing = 0;
      for (const testimony of ofGroup(group)) {
        if (testimony.countedFor === paradigm) continue;
        testimony.countedFor = paradigm;
        factor *= testimony.factor;
        if (testimony.isWanted) unexplained--;
        if (testimony.inCorpus === true) found++;
        if (testimony.inCorpus === false) missing++;
      }
      for (let level = 0; level < USAGE.length; level++) {
        const uses = USAGE[level] * group.frequency;
        const chance = (0.95 * uses) / (1 + uses);
        byUsage[level] *= power(chance, found) * power(1 - chance, missing);
      }
    }
    return factor * power(UNEXPLAINED, unexplained) * byUsage.reduce((sum, part) => sum + part);
  };
}

/** Plain multiplication is quicker than `**`, and rounds alike in every engine. */
function power(base: number, exponent: number): number {
  let product = 1;
  for (let step = 0; step < exponent; step++) product *= base;
  return product;
}
