import { InputError } from '../errors.ts';
import { figure } from '../terminal.ts';
import type { DicFile, Entry } from './dic-file.ts';
import { Expander } from './expander.ts';

const MAX_FORMS = 20_000_000;
const MAX_TRIES = 2_000_000_000;
/** So many entries are expanded first, to refuse at once what would end over the limits. */
const SAMPLE_SIZE = 2000;

export interface ExpandedEntry {
  entry: Entry;
  /** The words that Hunspell accepts of it, each once. */
  forms: string[];
  /** Whether it is marked NOSUGGEST. */
  isCoarse: boolean;
}

/** Gives a function like `affixedForms`, whose work counts `weight` times towards the limits. */
function withLimits(expander: Expander, weight: number): (entry: Entry) => string[] {
  let forms = 0;
  let tries = 0;
  return (entry) => {
    const made = expander.affixedForms(entry);
    forms += weight * made.length;
    tries += weight * expander.tries;
    if (forms > MAX_FORMS) {
      throw new InputError(`it expands to more than the limit of ${figure(MAX_FORMS)} forms`);
    }
    if (tries > MAX_TRIES) {
      throw new InputError(`its affixes combine in more than ${figure(MAX_TRIES)} ways, the limit`);
    }
    return made;
  };
}

function checkSample(dic: DicFile, expander: Expander): void {
  const step = Math.ceil(dic.lineCount / SAMPLE_SIZE);
  const expand = withLimits(expander, step);
  for (const entry of dic.entries(step)) expand(entry);
}

/** What FORBIDDENWORD bars: its stems however they are made, and its forms unless they are listed. */
function findForbidden(dic: DicFile, expander: Expander): Record<'stems' | 'forms', Set<string>> {
  const forbidden = { stems: new Set<string>(), forms: new Set<string>() };
  if (!dic.aff.marks.forbidden) return forbidden;
  const affixedForms = withLimits(expander, 1);
  const undecided = new Set<string>();
  for (const entry of dic.entries()) {
    if (!expander.has(entry, 'forbidden')) continue;
    undecided.add(entry.stem);
    for (const form of affixedForms(entry)) forbidden.forms.add(form);
  }
  // Of the entries with one stem, the first decides.
  for (const entry of dic.entries()) {
    const isFirst = undecided.delete(entry.stem);
    if (isFirst && expander.has(entry, 'forbidden')) forbidden.stems.add(entry.stem);
  }
  return forbidden;
}

/** Expands a dictionary an entry at a time, so that its forms are never all in memory. */
export function* expandEntries(dic: DicFile): Generator<ExpandedEntry> {
  const expander = new Expander(dic.aff);
  checkSample(dic, expander);
  const forbidden = findForbidden(dic, expander);
  const affixedForms = withLimits(expander, 1);
  for (const entry of dic.entries()) {
    if (expander.has(entry, 'forbidden') || expander.has(entry, 'onlyInCompound')) continue;
    const forms = new Set(expander.has(entry, 'needsAffix') ? [] : [entry.stem]);
    for (const form of affixedForms(entry)) {
      if (form && !forbidden.forms.has(form)) forms.add(form);
    }
    yield {
      entry,
      forms: [...forms].filter((form) => !forbidden.stems.has(form)).map(dic.aff.toOuter),
      isCoarse: expander.has(entry, 'noSuggest'),
    };
  }
}
