import type { Alphabet } from '../../lexicon/alphabets/alphabet.ts';
import { ALPHABETS } from '../../lexicon/alphabets/built-in.ts';
import {
  addFolds,
  builtInAlphabet,
  chooseSpelling,
  withoutAccents,
  type Spelling,
} from '../../lexicon/alphabets/spelling.ts';
import { UsageError } from '../errors.ts';
import { openLexiconIfAny } from '../input/lexicon-file.ts';
import { quote, report } from '../terminal.ts';
import type { Input } from './read-input.ts';
import { LOCK_FILE, lockedAlphabet } from './set-lock.ts';
import { readTileSet } from './tile-set.ts';

/** The Latin, Greek and Cyrillic blocks. */
const ACCENTED_LETTERS = { first: 0xc0, last: 0x4ff };

export interface AlphabetRequest {
  name?: string;
  letters?: string;
  /** Each is `É=E`, `É`, or `accents` for all. */
  folds: string[];
  tilesPath?: string;
  encoding?: string;
  out: string;
}

export interface ChosenAlphabet {
  /** The sets that it lacks are to be derived. */
  alphabet: Spelling & Partial<Alphabet>;
  /** The file whose sets it keeps. */
  keptFrom?: string;
}

function parseFolds(requests: string[], { upperCase }: Spelling): Record<string, string> {
  const folds: Record<string, string> = {};
  for (const request of requests.flatMap((text) => text.normalize().match(/[^\s,]+/g) ?? [])) {
    if (request.toLowerCase() !== 'accents') {
      const [from, to = withoutAccents(from)] = request.split('=');
      folds[from] = to;
      continue;
    }
    for (let code = ACCENTED_LETTERS.first; code <= ACCENTED_LETTERS.last; code++) {
      const letter = String.fromCharCode(code);
      const plain = withoutAccents(letter);
      if (plain && upperCase.includes(plain) && !upperCase.includes(letter))
        folds[letter] ??= plain;
    }
  }
  return folds;
}

/** Shows a fault in the letters or the folds as one in the arguments. */
function checkArguments<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

/** A rebuild keeps the sets that it finds, so that an edit to the words changes no deal. */
export async function chooseAlphabet(
  { name: givenName, letters, folds, tilesPath, encoding, out }: AlphabetRequest,
  inputs: Input[],
): Promise<ChosenAlphabet> {
  const dictionary = inputs.find(({ lexicon }) => lexicon);
  const name = givenName ?? dictionary?.lexicon?.alphabet;
  const builtInNames = Object.keys(ALPHABETS).join(' or ');
  if (name === undefined) {
    throw new UsageError(`Name the alphabet: --alphabet ${builtInNames}, or a name and --letters.`);
  }
  const asked =
    letters === undefined ? undefined : checkArguments(() => chooseSpelling(name, letters));
  const old = (await openLexiconIfAny(out))?.letters;
  const kept = [
    { path: out, alphabet: old },
    { path: dictionary?.path, alphabet: dictionary?.lexicon?.letters },
    { path: LOCK_FILE, alphabet: lockedAlphabet(out) },
  ].find(
    ({ alphabet }) =>
      alphabet?.name.toLowerCase() === name.toLowerCase() &&
      (!asked || asked.upperCase === alphabet.upperCase),
  );
  const base = kept?.alphabet ?? asked ?? builtInAlphabet(name);
  if (!base) {
    const remedy = `Give its letters with --letters, or choose ${builtInNames}`;
    throw new UsageError(`The alphabet ${quote(name)} is not built in. ${remedy}.`);
  }
  if (old && kept?.path !== out) {
    report([`Warning: ${out} has another alphabet now, so its deals will change.`]);
  }
  const alphabet = checkArguments(() => addFolds(base, parseFolds(folds, base)));
  const tiles = tilesPath === undefined ? {} : await readTileSet(tilesPath, alphabet, encoding);
  return { alphabet: { ...alphabet, ...tiles }, keptFrom: kept?.path };
}
