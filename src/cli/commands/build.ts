import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { compileWordSet, MAX_CREDIT_LENGTH, MAX_NAME_LENGTH } from '../../lexicon/compile.ts';
import { MAX_WORD_LENGTH } from '../../lexicon/format.ts';
import { isScriptCopy, wrapAsScript } from '../../lexicon/script-copy.ts';
import type { AlphabetName } from '../../alphabets/alphabet.ts';
import { ALPHABETS } from '../../alphabets/built-in.ts';
import type { Arguments, Command } from '../command.ts';
import { InputError, UsageError, withFile } from '../errors.ts';
import { CAPITALS } from '../import/case-sorter.ts';
import { gatherWords, PLAYABLE, type Recipe } from '../import/gather.ts';
import { openInput } from '../import/read-input.ts';
import { checkWritable, writeFiles } from '../output.ts';
import { counted, figure, progress, report } from '../terminal.ts';

const MAX_COLUMN = 1000;

function recipeOf(args: Arguments): Recipe {
  if (!args.positionals.length) {
    throw new UsageError('Name a file to read, or - for standard input.');
  }
  const shortest = args.wholeNumber('min-length', MAX_WORD_LENGTH);
  const longest = args.wholeNumber('max-length', MAX_WORD_LENGTH);
  if (shortest && longest && shortest > longest) {
    throw new UsageError('--min-length is more than --max-length.');
  }
  const column = args.wholeNumber('column', MAX_COLUMN);
  return {
    inputs: args.positionals,
    add: args.all('add'),
    block: args.all('block'),
    alphabet: args.choice('alphabet', Object.keys(ALPHABETS) as AlphabetName[]),
    capitals: args.choice('capitals', CAPITALS),
    column: column && column - 1,
    shortest,
    longest,
  };
}

function labelOf(args: Arguments, option: string, longest: number): string | undefined {
  const label = args.text(option)?.trim().normalize();
  if (!label || label.length <= longest) return label;
  throw new UsageError(`--${option} takes at most ${figure(longest)} characters.`);
}

/** A dictionary may be amended in place, but a list must not be lost to a slip of the hand. */
async function checkOutput(out: string, paths: string[]): Promise<void> {
  await checkWritable(out);
  const old = statSync(out, { throwIfNoEntry: false });
  for (const path of paths.filter((path) => existsSync(path))) {
    const { dev, ino } = statSync(path);
    if (dev === old?.dev && ino === old.ino && !(await openInput(path)).lexicon) {
      throw new InputError(`${out} is also an input. Give --out another name.`);
    }
  }
}

/** A script copy that is left as it was would give some readers the old words. */
const hasScriptCopy = (path: string): Promise<boolean> =>
  withFile(path, () => existsSync(path) && isScriptCopy(readFileSync(path, 'latin1')));

async function build(args: Arguments): Promise<boolean> {
  const recipe = recipeOf(args);
  const out = args.text('out');
  if (!out || out === '-') throw new UsageError('Name the file to write: --out FILE.lex.');
  const givenName = labelOf(args, 'name', MAX_NAME_LENGTH);
  if (givenName === '') throw new UsageError('--name cannot be empty.');
  const givenCredit = labelOf(args, 'credit', MAX_CREDIT_LENGTH);
  await checkOutput(out, [...recipe.inputs, ...recipe.add, ...recipe.block]);

  const { words, credits, ...inherited } = await gatherWords(recipe);
  const name = givenName ?? inherited.name ?? parse(out).name.normalize().slice(0, MAX_NAME_LENGTH);
  const credit = givenCredit ?? credits.join(' · ');
  if (credit.length > MAX_CREDIT_LENGTH) {
    throw new InputError("The inputs' credits are too long together. Give one with --credit.");
  }
  progress(`Compiling ${counted(words.size, 'word')}`);
  const bytes = compileWordSet(
    words,
    ALPHABETS[words.alphabet.name],
    { name, credit },
    () => 'everyday',
  );

  const files = new Map<string, Uint8Array | string>([[out, bytes]]);
  const copy = `${out}.js`;
  if (args.has('script') || (await hasScriptCopy(copy))) files.set(copy, wrapAsScript(bytes));
  await writeFiles(files);
  report([
    `Wrote ${out}: ${counted(words.size, 'word')} in ${counted(bytes.length, 'byte')}`,
    `  Name: ${name}`,
    `  Credit: ${credit || 'none (set one with --credit)'}`,
    ...(files.has(copy) ? [`Wrote ${copy}, for pages that cannot fetch the file`] : []),
    `Host it, and give the game its URL: <solo-game lexicon="/${encodeURIComponent(parse(out).base)}"></solo-game>`,
  ]);
  return true;
}

const { is, en } = PLAYABLE;

export const buildCommand: Command = {
  name: 'lexicon build',
  takes: 'FILE... --alphabet is|en --out FILE.lex [OPTIONS]',
  summary: 'Make a dictionary from word lists, a BÍN download or another dictionary',
  details: `
A FILE may be zipped or gzipped, and its format is told from its content. Give - for
standard input, and is or en for a shipped dictionary.

Examples:
  solo-game lexicon build SHsnid.csv.zip --alphabet is --out bin.lex
  solo-game lexicon build is --add new.txt --block rude.txt --out house.lex`,
  options: {
    alphabet: {
      value: 'is|en',
      help: 'The alphabet; not needed if the first FILE is a dictionary',
    },
    out: { value: 'FILE.lex', help: 'The file to write' },
    add: { value: 'FILE', repeats: true, help: 'Words to add, in any case; may be repeated' },
    block: {
      value: 'FILE',
      repeats: true,
      help: 'Words to leave out, even if added; may be repeated',
    },
    'min-length': {
      value: 'N',
      help: `The shortest word (is: ${is.shortest}, en: ${en.shortest})`,
    },
    'max-length': { value: 'N', help: `The longest word (is: ${is.longest}, en: ${en.longest})` },
    column: { value: 'N', help: "The words' column in a table, counted from 1" },
    capitals: { value: 'words|names', help: "Keep or drop a word list's capitalised entries" },
    name: { value: 'TEXT', help: "The name that players' ratings are kept under" },
    credit: { value: 'TEXT', help: "Whom the words come from, for the game's instructions" },
    script: { help: 'Also write FILE.lex.js, for pages that cannot fetch the file' },
  },
  run: build,
};
