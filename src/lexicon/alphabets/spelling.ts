import type { Alphabet } from './alphabet.ts';
import { ALPHABETS } from './built-in.ts';

/** A node of a word graph has one bit for each letter. */
export const MAX_LETTERS = 32;
const MAX_FOLDS = 300;

/** An alphabet that has no Sóló set or tile set yet. */
export type Spelling = Pick<Alphabet, 'name' | 'upperCase' | 'lowerCase' | 'folds'>;

/** Greek drops its accents in capitals. */
const ACCENTED_GREEK = 'άέήίόύώϊϋΐΰ';

export const withoutAccents = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '');

export const builtInAlphabet = (name: string): Alphabet | undefined =>
  Object.hasOwn(ALPHABETS, name) ? ALPHABETS[name] : undefined;

/** Each letter as [capital, small]. The letters may be given in either case. */
function pairCases(name: string, letters: string[]): [string, string][] {
  // Turkish and its relatives pair I with ı and İ with i.
  const isTurkic = /^(tr|az)\b/i.test(name) || letters.some((letter) => 'İı'.includes(letter));
  const locale = isTurkic ? 'tr' : 'en';
  return letters.map((letter) => {
    const capital = letter === 'ß' ? 'ẞ' : letter.toLocaleUpperCase(locale);
    const small = capital.toLocaleLowerCase(locale);
    if (!/\p{L}/u.test(letter)) {
      throw new RangeError(`"${letter}" is not a letter. Give each letter as one character.`);
    }
    if (capital === small) {
      throw new RangeError(`"${letter}" has no capital and small form: a script needs two cases.`);
    }
    if (capital.length > 1 || small.length > 1) {
      throw new RangeError(`"${letter}" cannot be a letter: each case must be one UTF-16 unit.`);
    }
    return [capital, small];
  });
}

/** The spelling of an alphabet that isn't built in. Throws a RangeError that names any fault. */
export function defineSpelling(name: string, letters: string): Spelling {
  if (!/^[a-z][a-z\d-]{0,15}$/i.test(name)) {
    throw new RangeError("An alphabet's name is 1 to 16 of A–Z, digits and hyphens, such as sv.");
  }
  const pairs = pairCases(name, [...letters.normalize().replace(/[\s,]/g, '')]);
  const upperCase = pairs.map(([capital]) => capital).join('');
  const lowerCase = pairs.map(([, small]) => small).join('');
  const repeated = [...upperCase].find((letter, place) => upperCase.indexOf(letter) < place);
  if (repeated) throw new RangeError(`The letters hold ${repeated} twice. Give each in one case.`);
  if (pairs.length < 2 || pairs.length > MAX_LETTERS) {
    const cause = `An alphabet has 2 to ${MAX_LETTERS} letters, and this one has ${pairs.length}.`;
    throw new RangeError(pairs.length < 2 ? cause : `${cause} Fold or leave out the rarest.`);
  }
  const folds: Record<string, string> = {};
  for (const small of ACCENTED_GREEK) {
    const capital = small.toUpperCase();
    const plain = withoutAccents(capital);
    if (upperCase.includes(plain) && !upperCase.includes(capital)) folds[capital] = plain;
  }
  if (upperCase.includes('S') && !upperCase.includes('ẞ')) folds.ẞ = 'SS';
  return { name, upperCase, lowerCase, folds };
}

/** Adds characters that are read as the alphabet's own letters, given in either case. */
export function addFolds<Base extends Spelling>(base: Base, added: Record<string, string>): Base {
  const { upperCase, lowerCase } = base;
  const capitalOf = (character: string): string =>
    upperCase[lowerCase.indexOf(character)] ?? character.toUpperCase();
  const folds = { ...base.folds };
  for (const [character, letters] of Object.entries(added)) {
    const from = character === 'ß' ? 'ẞ' : capitalOf(character.normalize());
    const to = [...letters.normalize()].map(capitalOf).join('');
    if (!/^\p{L}$/u.test(character.normalize()) || upperCase.includes(from)) {
      throw new RangeError(`"${character}" cannot be folded: give a letter outside the alphabet.`);
    }
    if (!/^..?$/.test(to) || [...to].some((letter) => !upperCase.includes(letter))) {
      throw new RangeError(`${from} must fold to one or two of the letters, not to "${letters}".`);
    }
    folds[from] = to;
  }
  if (Object.keys(folds).length > MAX_FOLDS) {
    throw new RangeError(`An alphabet has at most ${MAX_FOLDS} folds.`);
  }
  return { ...base, folds };
}

/** The built-in alphabet of that name, or else a new spelling of the letters. */
export function chooseSpelling(name: string, letters?: string): Spelling | Alphabet {
  const builtIn = builtInAlphabet(name);
  if (letters === undefined) {
    if (builtIn) return builtIn;
    const names = Object.keys(ALPHABETS).join(' or ');
    throw new TypeError(`The alphabet must be ${names}, or come with its letters.`);
  }
  if (typeof letters !== 'string') throw new TypeError('Give the letters as one string.');
  const spelling = defineSpelling(name, letters);
  if (!builtIn || builtIn.upperCase === spelling.upperCase) return builtIn ?? spelling;
  throw new RangeError(
    `The alphabet "${name}" is built in, as ${builtIn.upperCase}. Give other letters another name.`,
  );
}
