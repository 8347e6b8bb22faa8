// Turns the fitted paradigms of each headword into the chance that each form is a word.
import type { Model, Reading } from './fit.ts';
import { formsOf, NAME } from './grammar/paradigm.ts';
import type { Headword } from './lemma-file.ts';

export type Chances = Map<string, number>;

export interface Completion {
  headword: Headword;
  /** The chance that the headword is only a proper name. */
  nameChance: number;
  /** The forms that it has as a name, and as an ordinary word. */
  nameForms: Chances;
  forms: Chances;
  /** Known forms that no paradigm of the grammar accounts for. */
  irregular: string[];
}

/** The odds that one spelling is two words of a class, as leiði is a masculine and a neuter. */
const HOMONYM_ODDS = 0.01;

function formChances(readings: Reading[]): Chances {
  const chances: Chances = new Map();
  for (const { paradigm, probability } of readings) {
    if (probability < 0.005) continue;
    for (const form of new Set(formsOf(paradigm))) {
      chances.set(form, (chances.get(form) ?? 0) + probability);
    }
  }
  return chances;
}

function keepBest(chances: Chances, others: Chances): void {
  for (const [form, chance] of others) {
    if (chance > (chances.get(form) ?? 0)) chances.set(form, chance);
  }
}

const isName = ({ paradigm }: Reading): boolean => paradigm.extent === NAME;

const total = (readings: Reading[]): number =>
  readings.reduce((sum, { probability }) => sum + probability, 0);

function complete(headword: Headword, model: Model): Completion {
  const readings = model.readingsOf(headword);
  const names = readings.filter(isName);
  const nameForms = formChances(names);
  const forms = formChances(readings.filter((reading) => !isName(reading)));
  const unexplained = (): string[] =>
    headword.forms.filter((form) => (forms.get(form) ?? 0) + (nameForms.get(form) ?? 0) < 0.6);

  let nameChance = total(names);
  let irregular = unexplained();
  if (irregular.length) {
    const homonyms = model.explain(headword, irregular, HOMONYM_ODDS).filter((r) => !isName(r));
    keepBest(forms, formChances(homonyms));
    nameChance *= 1 - total(homonyms);
    irregular = unexplained();
  }
  return { headword, nameChance, nameForms, forms, irregular };
}

const isIrregular = ({ headword, irregular }: Completion): boolean =>
  irregular.length >= 2 && irregular.length >= headword.forms.length / 6;

/** One-letter words and prefixes that begin compounds. */
const PARTICLES = 'óáí';

/** The longest other headword that a headword ends in, if any. */
function lastPart(lemma: string, byLemma: Map<string, Headword>): Headword | undefined {
  for (let at = PARTICLES.includes(lemma[0]) ? 1 : 2; at <= lemma.length - 2; at++) {
    const last = byLemma.get(lemma.slice(at));
    if (last) return last;
  }
  return undefined;
}

export function completeAll(headwords: Headword[], model: Model): Completion[] {
  const completions = headwords.map((headword) => complete(headword, model));
  const irregulars = new Set(completions.filter(isIrregular).map(({ headword }) => headword));
  const byLemma = new Map(headwords.map((headword) => [headword.lemma, headword]));

  // The grammar would guess wrongly for an irregular word, but its compounds can copy it.
  for (const completion of completions) {
    const { headword } = completion;
    if (completion.irregular.length > headword.forms.length / 4) completion.forms = new Map();
    const last = lastPart(headword.lemma, byLemma);
    if (!last || !irregulars.has(last)) continue;
    const first = headword.lemma.slice(0, -last.lemma.length);
    const copied = last.forms.map((form) => first + form);
    const fitting = headword.forms.filter((form) => copied.includes(form));
    if (fitting.length < 0.8 * headword.forms.length) continue;
    if (completion.irregular.length) completion.nameChance = 0;
    completion.forms = new Map(copied.map((form) => [form, 1 - completion.nameChance]));
  }
  return completions;
}
