// A new alphabet's sets are derived from its words, and its deals from the sets. Like a package
// manager's lock file, this one keeps them when the words change and the last build is gone.
import { existsSync, readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { isPlayable, type Alphabet } from '../../lexicon/alphabets/alphabet.ts';
import { InputError } from '../errors.ts';

export const LOCK_FILE = 'solo-game.lock';

const keyOf = (out: string): string => relative('.', out).replaceAll(sep, '/');

/** Each dictionary's alphabet, by the path that it is built to. */
function readLock(): Record<string, Alphabet> {
  try {
    const lock = existsSync(LOCK_FILE) ? JSON.parse(readFileSync(LOCK_FILE, 'utf8')) : {};
    if (Object.values<Alphabet>(lock).every(isPlayable)) return lock;
  } catch {
    // Named below.
  }
  throw new InputError(`${LOCK_FILE} is damaged. Restore it, or delete it to derive new sets.`);
}

export const lockedAlphabet = (out: string): Alphabet | undefined => readLock()[keyOf(out)];

/** The lock file's new text, with a line for each dictionary. */
export function lockText(out: string, alphabet: Alphabet): string {
  const entries = Object.entries({ ...readLock(), [keyOf(out)]: alphabet });
  const lines = entries.map((entry) => `  ${entry.map((each) => JSON.stringify(each)).join(': ')}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
