import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import type { Alphabet } from '../../lexicon/alphabets/alphabet.ts';
import { builtInAlphabet } from '../../lexicon/alphabets/spelling.ts';
import {
  compileWordSet,
  MAX_CREDIT_LENGTH,
  MAX_NAME_LENGTH,
  withSets,
} from '../../lexicon/compile.ts';
import { MAX_WORD_LENGTH } from '../../lexicon/format.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { loadLexicon } from '../../lexicon/load.ts';
import { MARK_NAMES } from '../../lexicon/marks.ts';
import { isScriptCopy, wrapAsScript } from '../../lexicon/script-copy.ts';
import { wordsIn } from '../../lexicon/words-in.ts';
import type { Arguments, Command } from '../command.ts';
import { InputError, UsageError, withFile } from '../errors.ts';
import { CAPITALS } from '../import/case-sorter.ts';
import { chooseAlphabet, type ChosenAlphabet } from '../import/choose-alphabet.ts';
import { mergeWords, type WordSources } from '../import/merge-words.ts';
import { openInput, type Input } from '../import/read-input.ts';
import { LOCK_FILE, lockText } from '../import/set-lock.ts';
import { formatTileSet } from '../import/tile-set.ts';
import { ENCODING_OPTION } from '../input/text.ts';
import { checkWritable, writeFiles } from '../output.ts';
import { counted, figure, progress, report } from '../terminal.ts';

const MAX_COLUMN = 1000;
const NEW_SETS =
  `Warning: These sets are new, so the deals differ from any earlier build's. ` +
  `Keep ${LOCK_FILE} with your sources, and later builds will have the same deals.`;

function readOptions(args: Arguments): Omit<WordSources, 'alphabet' | 'inputs'> {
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
    add: args.all('add'),
    block: args.all('block'),
    marks: Object.fromEntries(MARK_NAMES.map((name) => [name, args.all(name)])),
    encoding: args.text('encoding'),
    capitals: args.choice('capitals', CAPITALS),
    column: column && column - 1,
    shortest,
    longest,
  };
}

function readLabel(args: Arguments, option: string, longest: number): string | undefined {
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

/** The letters and sets, unless they are simply those of a built-in alphabet. */
function describeSets(
  alphabet: Alphabet,
  { keptFrom }: ChosenAlphabet,
  tilesPath?: string,
): string[] {
  const { name, upperCase, soloCounts } = alphabet;
  const builtIn = builtInAlphabet(name);
  if (builtIn && formatTileSet(builtIn) === formatTileSet(alphabet)) return [];
  const fresh = builtIn ? 'built in' : 'derived from the words';
  const origin = keptFrom ? `kept from ${keptFrom}` : fresh;
  const soloSet = [...upperCase].map((letter, at) => letter + soloCounts[at]).join(' ');
  return [
    `  Sóló's letters, ${origin}: ${soloSet}`,
    `  Tiles as count/value, ${tilesPath ? `from ${tilesPath}` : origin}: ${formatTileSet(alphabet)} ?2/0`,
  ];
}

function describeMarks(lexicon: Lexicon): string[] {
  const { size, uncounted, letters } = lexicon;
  const [everyday, coarse] = [lexicon.only('everyday'), lexicon.only('coarse')].map((group) =>
    group.root === lexicon.root ? size : [...wordsIn(group, letters.upperCase)].length,
  );
  const rare = size - everyday - coarse;
  return [
    `  Kinds: ${figure(everyday)} everyday, ${figure(rare)} rare, ${figure(coarse)} coarse`,
    `  Not counted in Sóló: ${figure(uncounted.rare)} rare, ${figure(uncounted.coarse)} coarse`,
  ];
}

async function build(args: Arguments): Promise<boolean> {
  const options = readOptions(args);
  const out = args.text('out');
  if (!out || out === '-') throw new UsageError('Name the file to write: --out FILE.lex.');
  const givenName = readLabel(args, 'name', MAX_NAME_LENGTH);
  if (givenName === '') throw new UsageError('--name cannot be empty.');
  const givenCredit = readLabel(args, 'credit', MAX_CREDIT_LENGTH);
  const lists = ['add', 'block', ...MARK_NAMES, 'tiles'].flatMap((name) => args.all(name));
  await checkOutput(out, [...args.positionals, ...lists]);

  const inputs: Input[] = [];
  for (const path of args.positionals) inputs.push(await openInput(path));
  const request = {
    name: args.text('alphabet')?.trim().toLowerCase(),
    letters: args.text('letters'),
    folds: args.all('fold'),
    tilesPath: args.text('tiles'),
    encoding: options.encoding,
    out,
  };
  const chosen = await chooseAlphabet(request, inputs);
  const { words, marks, credits, amendments } = await mergeWords({
    ...options,
    inputs,
    alphabet: chosen.alphabet,
  });
  const name =
    givenName ??
    inputs.find(({ lexicon }) => lexicon)?.lexicon?.name ??
    parse(out).name.normalize().slice(0, MAX_NAME_LENGTH);
  const credit = givenCredit ?? credits.join(' · ');
  if (credit.length > MAX_CREDIT_LENGTH) {
    throw new InputError("The inputs' credits are too long together. Give one with --credit.");
  }
  progress(`Compiling ${counted(words.size, 'word')}`);
  const alphabet = withSets(chosen.alphabet, words);
  const bytes = compileWordSet(words, alphabet, { name, credit, amendments }, marks);

  const files = new Map<string, Uint8Array | string>([[out, bytes]]);
  const copy = `${out}.js`;
  if (args.has('script') || (await hasScriptCopy(copy))) files.set(copy, wrapAsScript(bytes));
  const needsLock = !builtInAlphabet(alphabet.name) && !inputs.some(({ lexicon }) => lexicon);
  if (needsLock) files.set(LOCK_FILE, lockText(out, alphabet));
  await writeFiles(files);
  report([
    `Wrote ${out}: ${counted(words.size, 'word')} in ${counted(bytes.length, 'byte')}`,
    `  Name: ${name}`,
    `  Credit: ${credit || 'none (set one with --credit)'}`,
    ...describeMarks(await loadLexicon(bytes)),
    ...describeSets(alphabet, chosen, request.tilesPath),
    ...(needsLock && !chosen.keptFrom ? [NEW_SETS] : []),
    ...(files.has(copy) ? [`Wrote ${copy}, for pages that cannot fetch the file`] : []),
    `Host it, and give the game its URL: <solo-game lexicon="/${encodeURIComponent(parse(out).base)}"></solo-game>`,
  ]);
  return true;
}

export const buildCommand: Command = {
  name: 'lexicon build',
  takes: 'FILE... --alphabet NAME --out FILE.lex [OPTIONS]',
  summary: 'Make a dictionary from word lists, Hunspell, BÍN or another dictionary',
  details: `
A FILE may be zipped or gzipped, and its format is told from its content. A Hunspell .dic needs
its .aff beside it. Give - for standard input, and is, en, nb, is-tiles or nb-tiles for a shipped
dictionary. Lists to block or mark may hold patterns: * is any letters, and ? is one.

Examples:
  solo-game lexicon build is --add new.txt --block rude.txt --out house.lex
  solo-game lexicon build sv.dic --alphabet sv --letters ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ --out sv.lex`,
  options: {
    alphabet: { value: 'NAME', help: 'is, en, nb, or a new one; a dictionary brings its own' },
    letters: { value: 'ABC…', help: 'The letters of a new alphabet, in order: at most 32' },
    fold: {
      value: 'É=E|accents',
      repeats: true,
      help: 'Read a foreign letter as one of the alphabet',
    },
    tiles: { value: 'FILE', help: "A tile set of your own: each letter's count and value" },
    out: { value: 'FILE.lex', help: 'The file to write' },
    add: { value: 'FILE', repeats: true, help: 'Words to add, in any case' },
    block: { value: 'FILE', repeats: true, help: 'Words to leave out, even if added' },
    everyday: { value: 'FILE', repeats: true, help: 'Words that hints may use; others are rare' },
    familiar: {
      value: 'FILE',
      repeats: true,
      help: 'The only rare words of up to 5 letters that Sóló counts',
    },
    coarse: { value: 'FILE', repeats: true, help: 'Words that score, but are never suggested' },
    obscene: { value: 'FILE', repeats: true, help: "Coarse words that Sóló doesn't count" },
    'min-length': { value: 'N', help: 'The shortest word (2, or 3 for is)' },
    'max-length': { value: 'N', help: 'The longest word (15, or 10 for is)' },
    column: { value: 'N', help: "The words' column in a table, counted from 1" },
    capitals: { value: 'words|names', help: "Keep or drop a word list's capitalised entries" },
    encoding: ENCODING_OPTION,
    name: { value: 'TEXT', help: "The name that players' ratings are kept under" },
    credit: { value: 'TEXT', help: "Whom the words come from, for the game's instructions" },
    script: { help: 'Also write FILE.lex.js, for pages that cannot fetch the file' },
  },
  run: build,
};
