// The sound changes that all word classes share.

const VOWELS = /au|e[iy]|[aáeéiíoóuúyýæö]/g;
const LAST_VOWEL = /(au|e[iy]|[aáeéiíoóuúyýæö])[^aáeéiíoóuúyýæö]*$/;

export const syllables = (word: string): number => word.match(VOWELS)?.length ?? 0;

export const endsInVowel = (word: string): boolean => 'aáeéiíoóuúyýæö'.includes(word.at(-1) ?? '-');

export const lastVowel = (word: string): string => LAST_VOWEL.exec(word)?.[1] ?? '';

/** Replaces the last vowel, together with the j or v before it if `from` names one. */
export function shiftVowel(stem: string, from: string, to: string): string {
  const match = LAST_VOWEL.exec(stem);
  if (!match || !from.endsWith(match[1])) return stem;
  const end = match.index + match[1].length;
  return stem.endsWith(from, end) ? stem.slice(0, end - from.length) + to + stem.slice(end) : stem;
}

/** U-umlaut in a stressed syllable: barn, börn. */
export const uUmlaut = (stem: string): string => shiftVowel(stem, 'a', 'ö');

/** U-umlaut in a suffix, which also reaches the syllable before: kallað, kölluð. */
export function suffixUmlaut(stem: string): string {
  if (lastVowel(stem) !== 'a') return stem;
  const at = stem.lastIndexOf('a');
  const before = stem.slice(0, at);
  const inSuffix = before.endsWith('að') && syllables(before) > 1;
  return `${(inSuffix ? suffixUmlaut : uUmlaut)(before)}u${stem.slice(at + 1)}`;
}

/** The stem without the u-umlaut that its headword shows: gjöf, gjaf-. */
export const undoUmlaut = (stem: string): string => shiftVowel(stem, 'ö', 'a');

const FRONTED: Record<string, string> = {
  a: 'e',
  á: 'æ',
  o: 'y',
  ó: 'æ',
  u: 'y',
  ú: 'ý',
  ö: 'e',
  au: 'ey',
};

/** I-umlaut: stór, stærri; bjóða, býður. */
export function iUmlaut(stem: string): string {
  const vowel = lastVowel(stem);
  const withGlide = shiftVowel(shiftVowel(stem, 'jó', 'ý'), 'jú', 'ý');
  return withGlide === stem ? shiftVowel(stem, vowel, FRONTED[vowel] ?? vowel) : withGlide;
}

/** The stem without its unstressed vowel (hamar, hamr-), if it has one to lose. */
export function syncopate(stem: string): string | undefined {
  if (!/[^aáeéiíoóuúyýæö][aiu][lnr]$/.test(stem) || syllables(stem) < 2) return undefined;
  return stem.slice(0, -2) + stem.slice(-1);
}

/** The genitive -s merges with a cluster that ends in s already: hests, íss, but foss and lax. */
export const addS = (stem: string): string =>
  /[^aáeéiíoóuúyýæö]s$|x$/.test(stem) ? stem : `${stem}s`;

/** Adds the neuter or supine -t: gult, glatt, hart, fast, blátt. */
export function addT(stem: string): string {
  if (endsInVowel(stem)) return `${stem}tt`;
  const root = stem.replace(/(ð|dd?|tt?)$/, '');
  return root !== stem && endsInVowel(root) ? `${root}tt` : `${root}t`;
}

/** Whether a j may appear between this stem and an ending in a or u: bekkjum, nesja. */
export const takesGlide = (stem: string): boolean =>
  /^(e|é|i|y|ý|í|æ|ey|ei)$/.test(lastVowel(stem)) && /[kgyýæ]$|[eéiy][lnrsðf]$/.test(stem);

export const attach = (stem: string, endings: string[]): string[] =>
  endings.map((ending) => stem + ending);
