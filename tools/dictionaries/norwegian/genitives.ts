// The source gives no word classes, so a final -s is judged by the other forms that it holds.

type Forms = ReadonlySet<string>;

/** Only an infinitive has a present participle: kaste and kastende, så and sående. */
export function isInfinitive(word: string, forms: Forms): boolean {
  if (!/[aeiouyæøå]$/.test(word)) return false;
  return (word.endsWith('e') && forms.has(`${word}nde`)) || forms.has(`${word}ende`);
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
