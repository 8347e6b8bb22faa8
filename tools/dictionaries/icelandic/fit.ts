// Chooses among the paradigms that the grammar allows for each headword, by Bayes' rule.
import { adjectiveParadigms } from './grammar/adjectives.ts';
import { nounParadigms } from './grammar/nouns.ts';
import { NAME, type Paradigm } from './grammar/paradigm.ts';
import { verbParadigms } from './grammar/verbs.ts';
import type { Headword } from './lemma-file.ts';
import { likelihoods } from './likelihood.ts';
import { nameOdds } from './name-odds.ts';
import { remember } from './remember.ts';
import { countTrait, Rhymes, traitChance } from './rhymes.ts';
import type { Sources } from './sources.ts';

const GRAMMAR = { noun: nounParadigms, adjective: adjectiveParadigms, verb: verbParadigms };

export type InflectedClass = keyof typeof GRAMMAR;

export interface Reading {
  paradigm: Paradigm;
  probability: number;
}

export interface Model {
  /** The paradigms that one of the fitted headwords may have. */
  readingsOf: (headword: Headword) => Reading[];
  /**
   * Looks for one more paradigm of a headword, to explain the wanted forms. `odds` is the odds
   * that there is one; the probabilities fall short of 1 by the chance that there is none.
   */
  explain: (headword: Headword, wanted: string[], odds: number) => Reading[];
  /**
   * Weighs the paradigms of a headword that may not exist. Each `probability` is the odds against
   * there being no such word, and is higher if the stem and its ending are usual in the class.
   */
  propose: (headword: Headword, endingLength: number) => Reading[];
}

const ROUNDS = 3;

/** Readings this much less likely than the best are not worth carrying along. */
const NEGLIGIBLE = 1e-3;

/** The odds that a proposed headword exists, for each known one that ends alike. */
const UNLISTED_ODDS = 1e-4;

const NO_PARADIGM: Paradigm = { pattern: '', extent: '', groups: [] };

/** A reading by its place in the grammar's list: a million whole paradigms would fill the heap. */
interface Candidate {
  index: number;
  likelihood: number;
  probability: number;
  /** The numbers of the paradigm's pattern and extent. */
  traits: [number, number];
}

function weigh(candidates: Candidate[], chanceOf: (trait: number) => number, rival = 0): void {
  let total = rival;
  for (const candidate of candidates) {
    const { likelihood, traits } = candidate;
    candidate.probability = likelihood * chanceOf(traits[0]) * chanceOf(traits[1]);
    total += candidate.probability;
  }
  for (const candidate of candidates) candidate.probability /= total;
}

/** Each round counts the traits as they stand, and then weighs every word by all the others. */
function learn(
  fits: { headword: Headword; candidates: Candidate[] }[],
  traitCount: number,
): Rhymes {
  const rhymes = new Rhymes(
    fits.map(({ headword }) => headword.lemma),
    traitCount,
  );
  const rhymeOf = fits.map(({ headword }) => rhymes.of(headword.lemma));
  const own = new Float64Array(traitCount);
  for (const { candidates } of fits) weigh(candidates, () => 1);
  for (let round = 0; round < ROUNDS; round++) {
    rhymes.clear();
    fits.forEach(({ candidates }, index) => {
      for (const { traits, probability } of candidates) {
        for (const trait of traits) countTrait(rhymeOf[index], trait, probability);
      }
    });
    fits.forEach((fit, index) => {
      own.fill(0);
      for (const { traits, probability } of fit.candidates) {
        for (const trait of traits) own[trait] += probability;
      }
      weigh(fit.candidates, (trait) => traitChance(rhymeOf[index], trait, own[trait]));
      fit.candidates = fit.candidates.filter(({ probability }) => probability > NEGLIGIBLE);
    });
  }
  return rhymes;
}

/** Fits headwords of one class, learning from them all which endings go with which paradigms. */
export function fitClass(
  wordClass: InflectedClass,
  headwords: Headword[],
  sources: Sources,
): Model {
  let traitCount = 0;
  const numberOf = remember<string, number>(() => traitCount++);

  const read = (
    headword: Headword,
    wanted: string[],
    paradigms = GRAMMAR[wordClass](headword.lemma),
  ): Candidate[] => {
    const likelihoodOf = likelihoods(headword.forms, wanted, sources);
    const odds = wordClass === 'noun' ? nameOdds(headword, sources) : 1;
    const scores = paradigms.map((p) => likelihoodOf(p) * (p.extent === NAME ? odds : 1));
    const floor = Math.max(...scores) * NEGLIGIBLE;
    const candidates: Candidate[] = [];
    paradigms.forEach((paradigm, index) => {
      if (scores[index] <= floor) return;
      const traits: Candidate['traits'] = [numberOf(paradigm.pattern), numberOf(paradigm.extent)];
      candidates.push({ index, traits, likelihood: scores[index], probability: 0 });
    });
    return candidates;
  };

  const fits = headwords.map((headword) => ({
    headword,
    candidates: read(headword, headword.forms),
  }));
  const rhymes = learn(fits, traitCount);

  const candidatesOf = new Map(fits.map(({ headword, candidates }) => [headword, candidates]));
  const spellOut = ({ lemma }: Headword, candidates: Candidate[]): Reading[] => {
    const paradigms = GRAMMAR[wordClass](lemma);
    return candidates.map(({ index, probability }) => ({
      paradigm: paradigms[index],
      probability,
    }));
  };

  const readingsOf: Model['readingsOf'] = (headword) =>
    spellOut(headword, candidatesOf.get(headword) ?? []);
  const explain: Model['explain'] = (headword, wanted, odds) => {
    const candidates = read(headword, wanted);
    const none = likelihoods(headword.forms, wanted, sources)(NO_PARADIGM);
    const rhyme = rhymes.of(headword.lemma);
    weigh(candidates, (trait) => traitChance(rhyme, trait), none / odds);
    return spellOut(headword, candidates);
  };
  const propose: Model['propose'] = (headword, endingLength) => {
    const rhyme = rhymes.of(headword.lemma);
    const alike = rhyme[endingLength + 2]?.words;
    if (!alike || sources.owners.has(headword.lemma)) return [];
    const paradigms = GRAMMAR[wordClass](headword.lemma);
    const none = likelihoods(headword.forms, headword.forms, sources)(NO_PARADIGM);
    return read(headword, headword.forms, paradigms).map(({ index, traits, likelihood }) => {
      const prior = traitChance(rhyme, traits[0]) * traitChance(rhyme, traits[1]);
      const probability = (UNLISTED_ODDS * alike * prior * likelihood) / none;
      return { paradigm: paradigms[index], probability };
    });
  };
  return { readingsOf, explain, propose };
}
