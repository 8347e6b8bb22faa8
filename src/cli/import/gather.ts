import { MAX_WORD_LENGTH } from '../../lexicon/format.ts';
import { WordSet } from '../../lexicon/word-set.ts';
import type { AlphabetName } from '../../alphabets/alphabet.ts';
import { ALPHABETS } from '../../alphabets/built-in.ts';
import { fileLabel, InputError, UsageError } from '../errors.ts';
import { counted, quote, report } from '../terminal.ts';
import { exampleOf, Intake, type Blocklist, type Lengths } from './intake.ts';
import { openInput, readInput, type Input } from './read-input.ts';
import type { WordListOptions } from './word-list.ts';

/** What can be played: Sóló's board is 10 wide, and only English has tiles, on a board of 15. */
export const PLAYABLE: Record<AlphabetName, Lengths> = {
  is: { shortest: 3, longest: 10 },
  nb: { shortest: 2, longest: 15 },
  en: { shortest: 2, longest: 15 },
};
const ANY_LENGTH: Lengths = { shortest: 1, longest: MAX_WORD_LENGTH };

/** An editor who lists a word to add or block means it, however it is written. */
const AMENDMENT: WordListOptions = { capitals: 'words', isAmendment: true };

export interface Recipe extends WordListOptions, Partial<Lengths> {
  inputs: string[];
  add: string[];
  block: string[];
  alphabet?: AlphabetName;
}

export interface Gathered {
  words: WordSet;
  /** That of the first dictionary among the inputs. */
  name?: string;
  credits: string[];
}

function lengthsFor({ shortest, longest }: Recipe, usual: Lengths): Lengths {
  longest ??= Math.max(usual.longest, shortest ?? 0);
  return { shortest: shortest ?? Math.min(usual.shortest, longest), longest };
}

async function take(
  role: string,
  input: Input,
  options: WordListOptions,
  intake: Intake,
): Promise<string | undefined> {
  const { description, credit } = await readInput(input, options, intake);
  report([
    `${role} ${fileLabel(input.path)} (${description})`,
    ...intake.summary(role === 'Blocking' ? 'to block' : 'kept'),
  ]);
  return credit;
}

function checkNotEmpty({ path }: Input, { kept, dropped }: Intake): void {
  if (kept || dropped.has('blocked')) return;
  const [commonest] = [...dropped].sort(([, a], [, b]) => b.count - a.count);
  const cause = commonest
    ? `every entry was dropped (${commonest[0]}, such as ${exampleOf(commonest[1])})`
    : 'it holds no words';
  throw new InputError(`${fileLabel(path)}: ${cause}`);
}

function reportUnmet({ words, met }: Blocklist): void {
  if (words.size === met.size) return;
  for (const word of words) {
    if (met.has(word)) continue;
    const unmet = counted(words.size - met.size, 'blocked word');
    return report([`No input holds ${unmet}, such as ${quote(word)}.`]);
  }
}

/** Reads every input of a build, and reports what became of each one's entries. */
export async function gatherWords(recipe: Recipe): Promise<Gathered> {
  const first = await openInput(recipe.inputs[0]);
  const alphabet = recipe.alphabet ?? first.lexicon?.alphabet;
  if (!alphabet) throw new UsageError('Name the alphabet: --alphabet is or --alphabet en.');

  const blocklist = {
    words: new WordSet(ALPHABETS[alphabet]),
    met: new WordSet(ALPHABETS[alphabet]),
  };
  for (const path of recipe.block) {
    await take(
      'Blocking',
      await openInput(path),
      AMENDMENT,
      new Intake(blocklist.words, ANY_LENGTH),
    );
  }

  const words = new WordSet(ALPHABETS[alphabet]);
  const credits: (string | undefined)[] = [];
  let name: string | undefined;
  // A dictionary has already had its lengths chosen.
  const intakeFor = ({ lexicon }: Input): Intake =>
    new Intake(words, lengthsFor(recipe, lexicon ? ANY_LENGTH : PLAYABLE[alphabet]), blocklist);
  for (const [index, path] of recipe.inputs.entries()) {
    const input = index ? await openInput(path) : first;
    const intake = intakeFor(input);
    credits.push(await take('Read', input, recipe, intake));
    checkNotEmpty(input, intake);
    name ??= input.lexicon?.name;
  }
  for (const path of recipe.add) {
    const input = await openInput(path);
    credits.push(await take('Adding', input, AMENDMENT, intakeFor(input)));
  }
  reportUnmet(blocklist);
  if (!words.size) throw new InputError('Every word is blocked, so there is nothing to write.');

  const given = [...new Set(credits)].filter((credit): credit is string => !!credit);
  const isInAnother = (credit: string): boolean =>
    given.some((other) => other !== credit && other.includes(credit));
  return { words, name, credits: given.filter((credit) => !isInAnother(credit)) };
}
