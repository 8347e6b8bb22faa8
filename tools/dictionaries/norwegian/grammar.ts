// The source gives no word classes, so a form is judged by the other forms that it holds.

type Forms = ReadonlySet<string>;

/** Only an infinitive has both a present and a present participle: kaste, kaster, kastende. */
function isInfinitive(word: string, forms: Forms): boolean {
  const hasParticiple = forms.has(`${word}ende`) || (word.endsWith('e') && forms.has(`${word}nde`));
  // A long verb in -e may have a short present, as spørre has spør.
  const hasPresent = forms.has(`${word}r`) || /..[^aeiouyæøå]e$/.test(word);
  return /[aeiouyæøå]$/.test(word) && hasParticiple && hasPresent;
}

/** Whether the word takes the endings of a noun, a verb or an adjective: hals, grøss, løs. */
function isInflected(word: string, forms: Forms): boolean {
  const takes = (ending: string): boolean => forms.has(word + ending);
  return ['en', 'et', 'ende'].some(takes) || ['t', 'e'].every(takes);
}

/** Whether a word is another with -s added, and neither a passive (kastes) nor a stem (hals). */
export function isGenitive(word: string, forms: Forms): boolean {
  const base = word.slice(0, -1);
  if (!word.endsWith('s') || base.endsWith('s') || !forms.has(base)) return false;
  return !isInfinitive(base, forms) && !isInflected(word, forms);
}

/** The source has gåes and gies beside the standard passives gås and gis. */
function isOldPassive(word: string, forms: Forms): boolean {
  const isAfterVowel = /[aiouyæøå]es$/.test(word);
  return isAfterVowel && !forms.has(word.slice(0, -1)) && isInfinitive(word.slice(0, -2), forms);
}

/** The standard plural of lærer is lærere, and no longer lærerer. Opererer is a verb's present. */
function isOldPlural(word: string, forms: Forms): boolean {
  if (!word.endsWith('erer')) return false;
  const singular = word.slice(0, -2);
  return forms.has(`${singular}ne`) && !isInfinitive(`${singular}e`, forms);
}

/** A program has compared participles as if they were adjectives: basertst, rammetere. */
function isComparedParticiple(word: string, forms: Forms): boolean {
  if (/..[^s]tste?$/.test(word)) return true;
  const [, stem] = /^(.+)ete(?:re|st|ste)$/.exec(word) ?? [];
  return !!stem && forms.has(`${stem}ede`);
}

export const isOutsideStandard = (word: string, forms: Forms): boolean =>
  isOldPassive(word, forms) || isOldPlural(word, forms) || isComparedParticiple(word, forms);
